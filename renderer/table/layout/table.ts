import { MOST_SEATS } from '../../../engine/match/settings.ts';
import type { View } from './camera.ts';
import { VIEWS } from './camera.ts';
import { centreOf, type Extent, ORIGIN, type Rect } from './geometry.ts';
import { boardRect, type GridTemplate, seatCell, templatesFor } from './gridTemplates.ts';
import { type MatFrame, matFrame } from './mat.ts';
import type { SeatCell, SeatShape } from './seat.ts';
import { layOutSeat, roomForMat, SEAT_SHAPES, type SeatLayout } from './seat.ts';

export interface Viewport extends Extent {
  /** How much larger than usual its text is. Seats make room for that. */
  readonly textScale?: number;
  /** The table is seen from straight above. */
  readonly isOverhead?: boolean;
}

export type BoardShape = 'wide' | 'square' | 'tall';

/** The board is the shared part of the table: decks, order, tokens and clock. */
export interface BoardLayout {
  readonly view: View;
  readonly shape: BoardShape;
  readonly rect: Rect;
  /** How much its contents are enlarged to fill it. */
  readonly scale: number;
}

export interface TableLayout {
  readonly board: BoardLayout;
  readonly seats: readonly SeatLayout[];
}

/** The room that each shape of board needs, in rems. */
const LEAST_BOARD_SIZES: Readonly<Record<BoardShape, Extent>> = {
  wide: { width: 72, height: 10.3 },
  square: { width: 26, height: 22 },
  tall: { width: 14.4, height: 38 },
};

/** A board is stretched to at most this many times its least size. */
const MOST_STRETCH = 1.2;

/** By number of seats: fewer leave room for larger text. */
const ZOOMS: Readonly<Record<number, number>> = { 1: 1.35, 2: 1.2, 3: 1.1, 4: 1, 5: 1 };
/** A later template is taken only if its mats are this much larger. */
const LEAST_GAIN = 1.05;

/** The size of plain text: 16 pixels at 1280×720. Menus are measured in it. */
export function remOf({ width, height }: Extent): number {
  return Math.min(width / 80, height / 45);
}

export function layOutTable(window: Viewport, seats: number, isTableTop = false): TableLayout {
  const templates = templatesFor(seats, isTableTop, window);
  const view = isTableTop ? VIEWS.overhead : viewFor(window);
  return templates
    .map((template) => layOutTemplate(template, seats, window, view))
    .reduce((best, next) =>
      next.seats[0].mat.tile > LEAST_GAIN * best.seats[0].mat.tile ? next : best,
    );
}

export function viewFor({ isOverhead }: Viewport): View {
  return isOverhead ? VIEWS.overhead : VIEWS.tilted;
}

/**
 * For a screen that lies flat. Everybody stays at the edge where they sat down, in the same order,
 * and gets a larger mat only where that allows. `lobbySeats` are their seats among the five.
 */
export function layOutKeepingEdges(window: Viewport, lobbySeats: readonly number[]): TableLayout {
  const lobby = layOutTable(window, MOST_SEATS, true);
  const taken = lobbySeats.map((seat) => lobby.seats[seat]);
  const before = taken.toSorted(byEdge);
  for (const isTableTop of [true, false]) {
    const { board, seats } = layOutTable({ ...window, isOverhead: true }, taken.length, isTableTop);
    const after = seats.toSorted(byEdge);
    if (after.every((seat, place) => turnsOf(seat) === turnsOf(before[place])))
      return { board, seats: taken.map((seat) => after[before.indexOf(seat)]) };
  }
  return { board: lobby.board, seats: taken };
}

function byEdge(a: SeatLayout, b: SeatLayout): number {
  return turnsOf(a) - turnsOf(b) || a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y;
}

function turnsOf({ mat }: SeatLayout): number {
  return mat.facing.turns;
}

/** The cloth to try on the title screen, right of the menu. */
export function layOutTitleMat(window: Viewport): MatFrame {
  const rem = remOf(window);
  const [width, height] = [33 * rem, 31 * rem];
  const room = { x: window.width / 2 - 3.5 * rem, y: (window.height - height) / 2, width, height };
  return matFrame(room, viewFor(window));
}

/** All seats get one shape and one size: the largest that fits every cell. */
function layOutTemplate(
  template: GridTemplate,
  seats: number,
  window: Viewport,
  view: View,
): TableLayout {
  const [{ shape, mat }] = roomsIn(template, seats, window)
    .map(({ shape, ...room }) => ({ shape, mat: matFrame({ ...ORIGIN, ...room }, view) }))
    .sort((a, b) => b.mat.tile - a.mat.tile);
  return {
    board: { ...layOutBoard(boardRect(template, window), remOf(window)), view },
    seats: cellsOf(template, seats, window).map((cell) =>
      layOutSeat(cell, shape, emOf(window, seats), mat),
    ),
  };
}

/** For each shape of seat, the room for a mat that every cell has. */
function roomsIn(
  template: GridTemplate,
  seats: number,
  window: Viewport,
): (Extent & { shape: SeatShape })[] {
  // A row of buttons shrinks its text to the width of the mat.
  const shapes = SEAT_SHAPES.filter((shape) => shape !== 'row' || (window.textScale ?? 1) === 1);
  return shapes.map((shape) => {
    const rooms = cellsOf(template, seats, window).map((cell) =>
      roomForMat(cell, shape, emOf(window, seats)),
    );
    return {
      shape,
      width: Math.min(...rooms.map(({ width }) => width)),
      height: Math.min(...rooms.map(({ height }) => height)),
    };
  });
}

function cellsOf(template: GridTemplate, seats: number, window: Extent): SeatCell[] {
  return Array.from({ length: seats }, (_, seat) => seatCell(template, seat, window));
}

function emOf({ width, height, textScale = 1 }: Viewport, seats: number): number {
  const [short, long] = [width, height].sort((a, b) => a - b);
  return remOf({ width: long, height: short }) * ZOOMS[seats] * textScale;
}

/** In the middle of its cell, in the shape that lets it be largest. */
function layOutBoard(cell: Rect, rem: number): Omit<BoardLayout, 'view'> {
  const [{ shape, leastSize, unit }] = Object.entries(LEAST_BOARD_SIZES)
    .map(([shape, leastSize]) => ({
      shape,
      leastSize,
      unit: Math.min(cell.width / leastSize.width, cell.height / leastSize.height),
    }))
    .sort((a, b) => b.unit - a.unit);
  const width = Math.min(cell.width, MOST_STRETCH * unit * leastSize.width);
  const height = Math.min(cell.height, MOST_STRETCH * unit * leastSize.height);
  const { x, y } = centreOf(cell);
  return {
    shape: shape as BoardShape,
    rect: { x: x - width / 2, y: y - height / 2, width, height },
    scale: unit / rem,
  };
}
