import type { Dice } from '../../engine/dice.ts';
import { type Cafe, wait } from './cafe.ts';
import { cursorOf, type Hand } from './hand.ts';

const KEYS = 'Escape Enter Space Tab Backspace Up Down Left Right A S D Q W E G F5 F11'.split(' ');
const BUTTONS = ['left', 'left', 'right', 'middle'] as const;
/** In counts: about a tile, and about half the screen. */
const REACHES = [80, 900];
const REPORT_MS = 16;

/** Somebody who only wants to see what happens. */
export class Monkey {
  constructor(
    private readonly cafe: Cafe,
    private readonly hand: Hand,
    private readonly dice: Dice,
  ) {}

  async act(): Promise<void> {
    const { cafe, hand, dice } = this;
    await cafe.eyes.fresh(cafe.closing);
    cafe.journal.monkeyDeeds++;
    await dice.pick([
      () => this.sweep(),
      () => this.drag(),
      () => this.drag(),
      () => hand.click(),
      () => this.pressAnyControl(),
      () => hand.pointer?.button(dice.pick(BUTTONS), dice.chance(0.5)),
      () => hand.pointer?.wheel(dice.pick([-3, -1, 1, 3])),
      () => cafe.app.ask('pressKey', dice.pick(KEYS), 1000),
    ])();
  }

  private async sweep(): Promise<void> {
    const reports = Math.ceil(this.cafe.pace.dragMs / REPORT_MS) + 1;
    const reach = this.dice.pick(REACHES) / reports;
    const [dx, dy] = [0, 1].map(() => Math.round(this.dice.between(-reach, reach)));
    for (let report = 0; report < reports; report++) {
      this.hand.pointer?.move(dx, dy);
      await wait(this.cafe, REPORT_MS);
    }
  }

  private async drag(): Promise<void> {
    this.hand.pointer?.button(this.dice.pick(BUTTONS), true);
    await this.sweep();
    this.hand.letGo();
  }

  /** Blind clicks alone would seldom open a menu. */
  private pressAnyControl(): void {
    const { eyes, hands } = this.cafe;
    const { buttons } = eyes.sight;
    if (buttons.length === 0) return;
    const { middle } = this.dice.pick(buttons);
    const position = cursorOf(this.hand, hands, eyes.sight)?.position;
    if (position) this.hand.moveCursor(position, middle);
    else this.hand.moveSystemCursor(middle);
    this.hand.click();
  }
}
