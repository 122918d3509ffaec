import { expect, type Page } from '@playwright/test';
import en from '../../assets/locales/en.json' with { type: 'json' };
import { along, extentOf, FLAT } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Move, SIGN_OF, stepOf } from '../../engine/cloth/move.ts';
import { tileSet } from '../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { oneButtonWays } from '../../engine/puzzle/oneButton.ts';
import { ORIGIN } from '../../renderer/layout/geometry.ts';
import { type MatFrame, toPixels } from '../../renderer/layout/mat.ts';
import { layOutTable } from '../../renderer/layout/table.ts';
import { FLAT_POSE, poseAfter, seenCentre, swingOf } from '../../renderer/motion/swing.ts';

import { leaveCheck, pickIfAsked } from './menus.ts';
import { type Pointer, SystemMouse, windowSize } from './pointers.ts';

/**
 * A person with a pointer. They read the card off the screen, and remember how they left their cloth:
 * nothing here can see the game's state.
 */
export class Player {
  pose = FLAT_POSE;

  constructor(
    readonly page: Page,
    readonly frame: MatFrame,
    readonly name = 'You',
    public pointer: Pointer = new SystemMouse(page),
  ) {}

  static async seated(
    page: Page,
    seats: number,
    { seat = 0, name = 'You', pointer, isTableTop } = {},
  ) {
    const textScale = await page.evaluate(() =>
      Number.parseFloat(document.documentElement.style.getPropertyValue('--type')),
    );
    const layout = layOutTable({ ...(await windowSize(page)), textScale }, seats, isTableTop);
    return new Player(page, layout.seats[seat].mat, name, pointer);
  }

  get seat() {
    return this.page.getByRole('region', { name: this.name, exact: true });
  }

  get card() {
    return this.page.getByRole('figure', { name: 'Order' });
  }

  button(name: string) {
    return this.seat.getByRole('button', { name, exact: true });
  }

  press(name: string) {
    return this.pointer.click(this.button(name));
  }

  /** Waits for the card to turn, and takes up a flat cloth. */
  async readOrder() {
    await expect(this.button('Turn over')).toBeEnabled();
    this.pose = FLAT_POSE;
    const names = await this.card
      .getByRole('img')
      .evaluateAll((images) => images.map((image) => image.alt));
    return tileSet(names.map((name) => HOUSE_MENU.findIndex((dish) => en.dishes[dish] === name)));
  }

  async fillOrder() {
    const order = await this.readOrder();
    for (const move of oneButtonWays(FLAT, order)[0]) await this.fold(move);
    return order;
  }

  async serve() {
    await this.press('Serve');
  }

  /** Where a cell's top tile is on screen, or a point some tiles away from it. */
  pixelOf(cell, offset = ORIGIN) {
    const centre = seenCentre(this.pose, cell);
    return toPixels(this.frame, { x: centre.x + offset.x, y: centre.y + offset.y });
  }

  /** Presses on a cell and moves by some tiles, without letting go. */
  async pull(cell, offset, button = 'left') {
    const [from, to] = [this.pixelOf(cell), this.pixelOf(cell, offset)];
    await this.pointer.moveTo(from);
    await this.pointer.down(button);
    await this.pointer.moveTo(to);
  }

  async drag(cell, offset, button = 'left') {
    await this.pull(cell, offset, button);
    await this.pointer.up(button);
  }

  /** Notes a move that the player believes they have made. */
  remember(move: Move, slide = ORIGIN) {
    this.pose = poseAfter(swingOf(stepOf(this.pose.cloth, move), this.pose.place, slide));
  }

  async fold(move: Move) {
    await this.beginFold(move);
    await this.endFold(move);
  }

  beginFold(move: Move) {
    const { cell, offset, button } = dragFor(this.pose.cloth, move);
    return this.pull(cell, offset, button);
  }

  async endFold(move: Move) {
    const { button, slide } = dragFor(this.pose.cloth, move);
    await this.pointer.up(button);
    this.remember(move, slide);
  }
}

/** A strip is tucked under by dragging its neighbour onto it, and only a half with the right button. */
export function dragFor(cloth, move: Move) {
  const axis = AXIS_OF[move.toward];
  const isTuck = !move.over && 2 * move.line !== extentOf(cloth)[axis];
  const sign = isTuck ? -SIGN_OF[move.toward] : SIGN_OF[move.toward];
  const offset = along(ORIGIN, axis, sign);
  const cell = along(ORIGIN, axis, sign > 0 ? move.line - 1 : move.line);
  return {
    cell,
    offset,
    button: move.over || isTuck ? 'left' : 'right',
    slide: isTuck ? offset : ORIGIN,
  };
}

/** Fills and serves every order until the match is decided. Gives the number of rounds. */
export async function playToTheEnd(player: Player) {
  let rounds = 0;
  do {
    await pickIfAsked(player.page);
    await player.fillOrder();
    await player.serve();
    await expect(player.seat).toContainText('Right!');
    rounds++;
  } while (await leaveCheck(player.page));
  return rounds;
}
