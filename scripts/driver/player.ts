import type { Locator, Page } from '@playwright/test';
import en from '../../assets/locales/en.json' with { type: 'json' };
import type { MouseButton } from '../../electron/mice/events.ts';
import { type Cell, FLAT } from '../../engine/cloth/cloth.ts';
import { type Move, stepOf } from '../../engine/cloth/move.ts';
import type { TileSet } from '../../engine/cloth/tiles.ts';
import { tileSet } from '../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { oneButtonWays } from '../../engine/puzzle/oneButton.ts';
import { ORIGIN, type Point } from '../../renderer/table/layout/geometry.ts';
import { type MatFrame, toPixels } from '../../renderer/table/layout/mat.ts';
import { layOutKeepingEdges, layOutTable } from '../../renderer/table/layout/table.ts';
import {
  FLAT_POSE,
  type Pose,
  poseAfter,
  topOfCell,
  transitionOf,
} from '../../renderer/table/motion/transition.ts';
import { range } from '../../renderer/widgets/range.ts';
import { dragFor } from './drags.ts';
import { button } from './menus.ts';
import { passTimeUntilVisible, windowSize } from './page.ts';
import { type Pointer, SystemMouse } from './pointers.ts';

const HOUSE_DISHES = HOUSE_MENU.map((dish) => en.dishes[dish as keyof typeof en.dishes]);

interface Seating {
  readonly seat?: number;
  readonly name?: string;
  readonly pointer?: Pointer;
  readonly isTableTop?: boolean;
  readonly isOverhead?: boolean;
}

/**
 * A person with a pointer. They read the card off the screen, and remember how they left their cloth:
 * nothing here can see the game's state.
 */
export class Player {
  pose: Pose = FLAT_POSE;
  /** They look where the dishes lie, instead of knowing the house cloth by heart. */
  readsCloth = false;

  constructor(
    readonly page: Page,
    readonly frame: MatFrame,
    readonly name: string = 'You',
    public pointer: Pointer = new SystemMouse(page),
  ) {}

  static async seated(
    page: Page,
    seats: number,
    { seat = 0, name, pointer, isTableTop, isOverhead }: Seating = {},
  ): Promise<Player> {
    const textScale = await page.evaluate(() =>
      Number.parseFloat(document.documentElement.style.getPropertyValue('--type')),
    );
    const window = { ...(await windowSize(page)), textScale, isOverhead };
    const layout = isTableTop
      ? layOutKeepingEdges(window, range(0, seats - 1))
      : layOutTable(window, seats);
    return new Player(page, layout.seats[seat].mat, name, pointer);
  }

  get seat(): Locator {
    return this.page.getByRole('region', { name: this.name, exact: true });
  }

  get card(): Locator {
    return this.page.getByRole('figure', { name: 'Order' });
  }

  button(name: string): Locator {
    return button(this.seat, name);
  }

  press(name: string): Promise<void> {
    return this.pointer.click(this.button(name));
  }

  /** Waits for the card to turn. A new round begins with a flat cloth. */
  async readOrder(): Promise<TileSet> {
    await passTimeUntilVisible(this.button('Turn over').and(this.page.locator(':enabled')));
    this.pose = FLAT_POSE;
    // A heat and Fresh cards lay the dishes out anew.
    const dishes = this.readsCloth ? await this.dishesInSight() : HOUSE_DISHES;
    const names = await this.card
      .getByRole('img')
      .evaluateAll((images: HTMLImageElement[]) => images.map((image) => image.alt));
    return tileSet(names.map((name) => dishes.indexOf(name)));
  }

  /** As a screen reader is told of them, row by row. */
  dishesInSight(): Promise<string[]> {
    const names = [en.access.cloth, en.access.clothOf.replace('{{name}}', this.name)];
    const [alone, among] = names.map((name) => this.page.getByRole('table', { name, exact: true }));
    return alone.or(among).getByRole('cell').allTextContents();
  }

  async fillOrder(): Promise<TileSet> {
    const order = await this.readOrder();
    for (const move of oneButtonWays(FLAT, order)[0]) await this.fold(move);
    return order;
  }

  serve(): Promise<void> {
    return this.press('Serve');
  }

  /** Where a cell's top tile is on screen, or a point some tiles away from it. */
  pixelOf(cell: Cell, offset: Point = ORIGIN): Point {
    const centre = topOfCell(this.pose, cell);
    return toPixels(this.frame, { ...centre, x: centre.x + offset.x, y: centre.y + offset.y });
  }

  /** Presses on a cell and moves by some tiles, without letting go. */
  async pull(cell: Cell, offset: Point, button: MouseButton = 'left'): Promise<void> {
    const [from, to] = [this.pixelOf(cell), this.pixelOf(cell, offset)];
    await this.pointer.moveTo(from);
    await this.pointer.down(button);
    await this.pointer.moveTo(to);
  }

  async drag(cell: Cell, offset: Point, button: MouseButton = 'left'): Promise<void> {
    await this.pull(cell, offset, button);
    await this.pointer.up(button);
  }

  /** Notes a move that the player believes they have made. */
  remember(move: Move, slide: Cell = ORIGIN): void {
    this.pose = poseAfter(transitionOf(stepOf(this.pose.cloth, move), this.pose.place, slide));
  }

  async fold(move: Move): Promise<void> {
    await this.beginFold(move);
    await this.endFold(move);
  }

  beginFold(move: Move): Promise<void> {
    const { cell, offset, button } = dragFor(this.pose.cloth, move);
    return this.pull(cell, offset, button);
  }

  async endFold(move: Move): Promise<void> {
    const { button, slide } = dragFor(this.pose.cloth, move);
    await this.pointer.up(button);
    this.remember(move, slide);
  }
}
