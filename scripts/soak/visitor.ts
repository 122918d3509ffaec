import type { Dice } from '../../engine/dice.ts';
import { mix, type Point } from '../../renderer/layout/geometry.ts';
import { toPixels } from '../../renderer/layout/mat.ts';
import { layOutTable } from '../../renderer/layout/table.ts';
import type { Drag } from '../bench/page/regulars.ts';
import { houseRecipes } from '../bench/recipes.ts';
import { type Cafe, wait } from './cafe.ts';
import { cursorOf, type Hand } from './hand.ts';
import type { SeenButton, Sight } from './sight.ts';
import { type Words, wordsIn } from './words.ts';

const RECIPES = houseRecipes();
const MISTAKE_CHANCE = 0.15;
const REPORT_MS = 16;

/** Somebody who came to play, and knows only what the screen shows. */
export class Visitor {
  constructor(
    private readonly cafe: Cafe,
    private readonly hand: Hand,
    private readonly dice: Dice,
  ) {}

  private get words(): Words {
    return wordsIn(this.cafe.eyes.sight.language);
  }

  async act(): Promise<void> {
    const { eyes, hands, closing } = this.cafe;
    this.hand.letGo();
    const sight = await eyes.fresh(closing);
    if (!sight.holdsPointer) return this.clickWithSystemCursor(sight);

    const cursor = cursorOf(this.hand, hands, sight);
    // A click asks for a seat, and a move brings a cursor out.
    if (!cursor?.position) return this.hand.click();
    const seat = cursor.number === null ? null : seatOf(cursor.number, sight);
    const buttons = sight.buttons.filter(
      (button) => seat === null || button.seat === null || button.seat === seat,
    );

    const serve = seat === null ? undefined : named(buttons, this.words.serve);
    if (seat !== null && serve) return this.fillOrder(sight, seat, cursor.position, serve);
    const button = (seat !== null && named(buttons, this.words.ready)) || this.wayOn(buttons);
    if (button) this.hand.moveCursor(cursor.position, button.middle);
    if (button || seat === null) this.hand.click();
  }

  private clickWithSystemCursor({ buttons }: Sight): void {
    const { width, height } = this.cafe.pace.screen;
    const anywhere = { x: this.dice.between(0.2, 0.8) * width, y: height / 2 };
    this.hand.moveSystemCursor(this.wayOn(buttons)?.middle ?? anywhere);
    this.hand.click();
  }

  private wayOn(buttons: readonly SeenButton[]): SeenButton | undefined {
    const sign = named(buttons, this.words.sign);
    if (sign) return sign;
    const letters = buttons.filter(({ name }) => [...this.words.letters].includes(name));
    if (letters.length > 0 && this.dice.chance(0.7)) return this.dice.pick(letters);
    const onward = buttons.filter(({ name }) =>
      this.words.onward.some((word) => name.startsWith(word)),
    );
    return onward.length > 0 ? this.dice.pick(onward) : undefined;
  }

  private async fillOrder(
    { order, seats, buttons, textScale }: Sight,
    seat: number,
    start: Point,
    serve: SeenButton,
  ): Promise<void> {
    const flatten = buttons.find(
      (button) => button.seat === seat && button.name === this.words.flatten,
    );
    if (flatten) {
      this.hand.moveCursor(start, flatten.middle);
      return this.hand.click();
    }

    const { mat } = layOutTable({ ...this.cafe.pace.screen, textScale }, seats.length).seats[seat];
    const ordered = String(order.map(this.words.dish).sort());
    const recipe = RECIPES.find(({ dishes }) => String(dishes.toSorted()) === ordered);
    const { drags } =
      recipe && !this.dice.chance(MISTAKE_CHANCE) ? recipe : this.dice.pick(RECIPES);
    let position = start;
    for (const { from, to, isUnder } of drags) {
      const drag = { from: toPixels(mat, from), to: toPixels(mat, to), isUnder };
      this.hand.moveCursor(position, drag.from);
      await this.pull(drag);
      position = drag.to;
    }
    this.hand.moveCursor(position, serve.middle);
    this.hand.click();
  }

  private async pull({ from, to, isUnder }: Drag): Promise<void> {
    const button = isUnder ? 'right' : 'left';
    const reports = Math.ceil(this.cafe.pace.dragMs / REPORT_MS) + 1;
    const after = (report: number): Point => ({
      x: mix(from.x, to.x, report / reports),
      y: mix(from.y, to.y, report / reports),
    });
    this.hand.pointer?.button(button, true);
    for (let report = 0; report < reports; report++) {
      if (report > 0) await wait(this.cafe, REPORT_MS);
      this.hand.moveCursor(after(report), after(report + 1));
    }
    this.hand.pointer?.button(button, false);
  }
}

function seatOf(number: number, { seats, language }: Sight): number | null {
  const { player, you } = wordsIn(language);
  const seat = seats.findIndex((name) => name === player(number) || name === you);
  return seat < 0 ? null : seat;
}

function named(buttons: readonly SeenButton[], name: string): SeenButton | undefined {
  return buttons.find((button) => button.name === name);
}
