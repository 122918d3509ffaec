import { Dice, luckOf } from '../../engine/dice.ts';
import type { Cue } from './cue.ts';
import { notesOf } from './effects.ts';
import type { Mixer } from './mixer.ts';
import { BAR_SECONDS, notesOfBar } from './music/arrangement.ts';

/**
 * A bar is scheduled this long before it begins, so a busy page does not make the music stumble.
 */
const LOOKAHEAD_SECONDS = 1.2;
const ENDINGS: readonly Cue['type'][] = ['win', 'sharedWin', 'noWinner'];
const ENDING_SECONDS = 2.8;

export interface CueMix {
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  readonly gain?: number;
}

/**
 * Turns cues and the music into notes for a mixer. Times are the seconds of the mixer's context.
 */
export class Sequencer {
  private readonly dice = new Dice(luckOf(0));
  private nextBar = 0;
  private nextBarAt = 0;

  constructor(private readonly mixer: Pick<Mixer, 'playEffect' | 'playMusic' | 'duckMusic'>) {}

  play(cue: Cue, { pan, gain = 1 }: CueMix, now: number): void {
    const notes = notesOf(cue, this.dice).map((note) => ({ ...note, pan, gain: gain * note.gain }));
    this.mixer.playEffect(notes, now);
    if (ENDINGS.includes(cue.type)) this.mixer.duckMusic(now, ENDING_SECONDS);
  }

  /** To be called at least once a second. After a longer gap the music goes on where it stopped. */
  scheduleMusic(now: number): void {
    if (this.nextBarAt > now + LOOKAHEAD_SECONDS) return;
    const at = Math.max(this.nextBarAt, now);
    this.mixer.playMusic(notesOfBar(this.nextBar++), at);
    this.nextBarAt = at + BAR_SECONDS;
  }
}
