import type { Extent, Rect } from './geometry.ts';
import { type MatFrame, matFrame } from './mat.ts';
import { layOutSeat, type SeatLayout, type SeatShape } from './seat.ts';

/** The board is the shared part of the table: decks, order, tokens and clock. */
export type BoardShape = 'wide' | 'square' | 'tall';

export interface TableLayout {
  readonly board: { readonly shape: BoardShape; readonly rect: Rect };
  readonly seats: readonly SeatLayout[];
}

/** Left, top, width and height, as shares of the window. */
type Share = readonly [number, number, number, number];

interface Arrangement {
  readonly seatShape: SeatShape;
  /** Fewer seats leave room for larger text. */
  readonly zoom: number;
  readonly cells: readonly Share[];
  readonly boardShape: BoardShape;
  readonly board: Share;
}

const THIRD = 1 / 3;

/** By number of seats. The first seat is nearest to the player; the rest follow clockwise. */
const ARRANGEMENTS: Readonly<Record<number, Arrangement>> = {
  1: {
    seatShape: 'panel',
    zoom: 1.35,
    cells: [[0.27, 0.03, 0.72, 0.94]],
    boardShape: 'tall',
    board: [0.02, 0.03, 0.24, 0.94],
  },
  2: {
    seatShape: 'column',
    zoom: 1.2,
    cells: [
      [0, 0.23, 0.5, 0.76],
      [0.5, 0.23, 0.5, 0.76],
    ],
    boardShape: 'wide',
    board: [0, 0, 1, 0.23],
  },
  3: {
    seatShape: 'row',
    zoom: 1.1,
    cells: [
      [THIRD, 0.23, THIRD, 0.76],
      [0, 0.23, THIRD, 0.76],
      [2 * THIRD, 0.23, THIRD, 0.76],
    ],
    boardShape: 'wide',
    board: [0, 0, 1, 0.23],
  },
  4: {
    seatShape: 'panel',
    zoom: 1,
    cells: [
      [0, 0.5, 0.41, 0.5],
      [0, 0, 0.41, 0.5],
      [0.59, 0, 0.41, 0.5],
      [0.59, 0.5, 0.41, 0.5],
    ],
    boardShape: 'tall',
    board: [0.41, 0, 0.18, 1],
  },
  5: {
    seatShape: 'column',
    zoom: 1,
    cells: [
      [THIRD, 0.5, THIRD, 0.5],
      [0, 0.5, THIRD, 0.5],
      [0, 0, THIRD, 0.5],
      [2 * THIRD, 0, THIRD, 0.5],
      [2 * THIRD, 0.5, THIRD, 0.5],
    ],
    boardShape: 'square',
    board: [THIRD, 0, THIRD, 0.5],
  },
};

/** The size of plain text: 16 pixels at 1280×720. All of the interface is measured in it. */
export function remOf({ width, height }: Extent): number {
  return Math.min(width / 80, height / 45);
}

export function layOutTable(window: Extent, seats: number): TableLayout {
  const { seatShape, zoom, cells, boardShape, board } = ARRANGEMENTS[seats];
  const em = remOf(window) * zoom;
  return {
    board: { shape: boardShape, rect: rectOf(board, window) },
    seats: cells.map((cell) => layOutSeat(rectOf(cell, window), seatShape, em)),
  };
}

/** The cloth to try on the title screen, right of the menu. */
export function layOutPracticeMat(window: Extent): MatFrame {
  const rem = remOf(window);
  const side = 33 * rem;
  return matFrame({ x: window.width / 2 + rem, y: (window.height - side) / 2 - rem / 2 }, side);
}

/** In a window taller than 4:3, the table keeps that shape and lies in the middle. */
function rectOf([left, top, width, height]: Share, window: Extent): Rect {
  const tableHeight = Math.min(window.height, 0.75 * window.width);
  return {
    x: left * window.width,
    y: top * tableHeight + (window.height - tableHeight) / 2,
    width: width * window.width,
    height: height * tableHeight,
  };
}
