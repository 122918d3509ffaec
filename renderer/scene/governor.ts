import { QUALITIES, type Quality } from '../../engine/formats/quality.ts';

/** Frames are judged in spells of so many, or of so long where they are slow. */
const SPELL = { frames: 24, ms: 700, fewestFrames: 5 };
/** Frames that nearly all take less keep up with a screen of 60 Hz. */
const SMOOTH_MS = 18.5;
/** Frames that mostly take more are felt. */
const CHOPPY_MS = 23;
/** A quality that was too slow must wait this many times as long before its next try. */
const BACK_OFF = 30;

/** Picks the best quality at which frames keep up. It starts low, so that the game starts fast. */
export class Governor {
  private level = 0;
  private spell: number[] = [];
  private smoothSpells = 0;
  /** By level, the smooth spells in a row that it takes to step up to it. */
  private readonly patience = QUALITIES.map(() => 1);

  get quality(): Quality {
    return QUALITIES[this.level];
  }

  /** Takes the time from one frame to the next, while frames are wanted without a break. */
  note(ms: number): void {
    const { spell } = this;
    spell.push(ms);
    const isLong = spell.reduce((sum, frame) => sum + frame) >= SPELL.ms;
    if (spell.length < (isLong ? SPELL.fewestFrames : SPELL.frames)) return;
    this.spell = [];
    this.judge(spell.sort((a, b) => a - b));
  }

  private judge(sorted: readonly number[]): void {
    const within = (share: number): number => sorted[Math.floor(share * sorted.length)];
    this.smoothSpells = within(0.8) <= SMOOTH_MS ? this.smoothSpells + 1 : 0;

    if (within(0.5) > CHOPPY_MS && this.level > 0) {
      this.patience[this.level] *= BACK_OFF;
      this.level--;
    } else if (this.smoothSpells >= (this.patience[this.level + 1] ?? Infinity)) {
      this.smoothSpells = 0;
      this.level++;
    }
  }
}
