import type { Rect } from './geometry.ts';
import type { Viewport } from './table.ts';
import { layOutTable, remOf, type TableLayout } from './table.ts';

/** The share of the window that the café's poster takes, beside the table or below it. */
const POSTER_SHARE = 0.34;

export const ATTRACT_SEATS = 2;

/** A kiosk that waits for players shows a small table of bots, and a poster. */
export function layOutAttract(window: Viewport): { table: TableLayout; poster: Rect } {
  const { width, height } = window;
  const isUpright = height > width;
  const room = isUpright
    ? { width, height: (1 - POSTER_SHARE) * height }
    : { width: (1 - POSTER_SHARE) * width, height };
  const poster = isUpright
    ? { x: 0, y: room.height, width, height: height - room.height }
    : { x: room.width, y: 0, width: width - room.width, height };

  const { board, seats } = layOutTable({ ...room, isOverhead: window.isOverhead }, ATTRACT_SEATS);
  // The board's contents are measured in the whole window's rems.
  const scale = (board.scale * remOf(room)) / remOf(window);
  return { table: { board: { ...board, scale }, seats }, poster };
}
