import type { Rect } from './geometry.ts';
import { type MatFrame, matFrame } from './mat.ts';

/**
 * column: the header on top, the buttons beside the mat.
 * row:    the header on top, the buttons below the mat.
 * panel:  header and buttons both beside the mat, which takes the whole height.
 */
export type SeatShape = 'column' | 'row' | 'panel';

export interface SeatLayout {
  readonly shape: SeatShape;
  /** The size of its text, in pixels. */
  readonly em: number;
  readonly header: Rect;
  readonly mat: MatFrame;
  readonly controls: Rect;
}

// All in ems.
const PADDING = 0.3;
const GAP = 0.35;
const HEADER = 2.6;
const COLUMN = 6.2;
const ROW = 4.2;
const PANEL = 10.4;
const PANEL_HEADER = 6.2;

/** The largest seat of this shape that fits the cell, centred in it. */
export function layOutSeat(cell: Rect, shape: SeatShape, em: number): SeatLayout {
  const above = shape === 'panel' ? 0 : (HEADER + GAP) * em;
  const below = shape === 'row' ? (ROW + GAP) * em : 0;
  const beside = { column: COLUMN + GAP, row: 0, panel: PANEL + GAP }[shape] * em;
  const padding = 2 * PADDING * em;
  const side = Math.min(cell.width - beside - padding, cell.height - above - below - padding);

  const x = cell.x + (cell.width - side - beside) / 2;
  const y = cell.y + (cell.height - side - above - below) / 2;
  const mat = matFrame({ x, y: y + above }, side);
  const besideX = x + side + GAP * em;

  if (shape === 'panel') {
    const header = { x: besideX, y, width: PANEL * em, height: PANEL_HEADER * em };
    const used = header.height + GAP * em;
    return { shape, em, header, mat, controls: { ...header, y: y + used, height: side - used } };
  }
  const header = { x, y, width: side + beside, height: HEADER * em };
  const controls =
    shape === 'row'
      ? { x, y: y + above + side + GAP * em, width: side, height: ROW * em }
      : { x: besideX, y: y + above, width: COLUMN * em, height: side };
  return { shape, em, header, mat, controls };
}
