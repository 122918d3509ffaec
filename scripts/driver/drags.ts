// Turns the dishes on a card into the drags that fill it.

import en from '../../assets/locales/en.json' with { type: 'json' };
import type { MouseButton } from '../../electron/mice/events.ts';
import { along, type Cell, type Cloth, extentOf } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Move, SIGN_OF, stepOf } from '../../engine/cloth/move.ts';
import { type TileSet, tileSet } from '../../engine/cloth/tiles.ts';
import { HOUSE_MENU, houseDecks } from '../../engine/puzzle/decks.ts';
import type { Spot } from '../../renderer/table/layout/camera.ts';
import { ORIGIN, type Point } from '../../renderer/table/layout/geometry.ts';
import {
  FLAT_POSE,
  poseAfter,
  topOfCell,
  transitionOf,
} from '../../renderer/table/motion/transition.ts';

/** A drag from a cell of the cloth. */
export interface CellDrag {
  readonly cell: Cell;
  /** In tiles. */
  readonly offset: Point;
  readonly button: MouseButton;
  /** How far the drag moves the whole cloth. */
  readonly slide: Cell;
}

/** A drag between two points of a mat, in tiles. */
export interface MatDrag {
  readonly from: Spot;
  readonly to: Spot;
  readonly button: MouseButton;
}

/** `dishes` holds the name of each dish in the language on screen. */
export function orderOf(
  names: readonly string[],
  dishes: Readonly<Record<string, string>> = en.dishes,
): TileSet {
  return tileSet(names.map((name) => HOUSE_MENU.findIndex((dish) => dishes[dish] === name)));
}

/** A strip goes under when its neighbour is dragged onto it. Only a half needs the right button. */
export function dragFor(cloth: Cloth, move: Move): CellDrag {
  const axis = AXIS_OF[move.toward];
  const isTuck = !move.over && 2 * move.line !== extentOf(cloth)[axis];
  const sign = isTuck ? -SIGN_OF[move.toward] : SIGN_OF[move.toward];
  const offset = along(ORIGIN, axis, sign);
  return {
    cell: along(ORIGIN, axis, sign > 0 ? move.line - 1 : move.line),
    offset,
    button: move.over || isTuck ? 'left' : 'right',
    slide: isTuck ? offset : ORIGIN,
  };
}

/** The drags that make these moves, starting from a flat cloth. */
export function dragsFor(moves: readonly Move[]): MatDrag[] {
  let pose = FLAT_POSE;
  return moves.map((move) => {
    const { cell, offset, button, slide } = dragFor(pose.cloth, move);
    const from = topOfCell(pose, cell);
    pose = poseAfter(transitionOf(stepOf(pose.cloth, move), pose.place, slide));
    return { from, to: { ...from, x: from.x + offset.x, y: from.y + offset.y }, button };
  });
}

/** The drags that fill each of the house's cards, by its order. */
export function houseSolutions(): Record<TileSet, MatDrag[]> {
  const cards = Object.values(houseDecks()).flat();
  return Object.fromEntries(cards.map(({ order, solution }) => [order, dragsFor(solution)]));
}
