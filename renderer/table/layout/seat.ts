import type { Extent } from './geometry.ts';
import { centreOf, type QuarterTurns, type Rect, turnedRect } from './geometry.ts';
import { type MatFrame, matFrame } from './mat.ts';

/**
 * column: the header on top, the buttons beside the mat.
 * row:    the header on top, the buttons below the mat.
 * panel:  header and buttons both beside the mat, which takes the whole height.
 */
export type SeatShape = 'column' | 'row' | 'panel';

export const SEAT_SHAPES: readonly SeatShape[] = ['column', 'row', 'panel'];

/** The part of the window that a seat may take. */
export interface SeatCell {
  readonly rect: Rect;
  readonly turns: QuarterTurns;
}

/** Header and controls are given as they lie before the seat is turned, like the mat. */
export interface SeatLayout {
  readonly shape: SeatShape;
  /** The size of its text, in pixels. */
  readonly em: number;
  /** The whole seat, where it is seen. */
  readonly bounds: Rect;
  readonly header: Rect;
  readonly mat: MatFrame;
  readonly controls: Rect;
}

// All in ems.
const PADDING = 0.25;
const GAP = 0.35;
const HEADER = 2.6;
const COLUMN = 5.8;
const ROW = 4;
/** What a header, or a row of buttons, needs across. */
const NARROWEST_ROW = 23;
const PANEL = 9.8;
const PANEL_HEADER = 6.2;

/** The room that a seat of this shape has for its mat in the cell. */
export function roomForMat({ rect, turns }: SeatCell, shape: SeatShape, em: number): Extent {
  const { width, height } = turnedRect(rect, { pivot: rect, turns });
  const { above, below, beside } = marginsOf(shape, em);
  return {
    width: width - beside - 2 * PADDING * em,
    height: height - above - below - 2 * PADDING * em,
  };
}

/** A seat in the middle of its cell, with a mat of the size and the view of this one. */
export function layOutSeat(
  cell: SeatCell,
  shape: SeatShape,
  usualEm: number,
  { rect: size, view }: MatFrame,
): SeatLayout {
  const em = shape === 'row' ? Math.min(usualEm, size.width / NARROWEST_ROW) : usualEm;
  const { above, below, beside } = marginsOf(shape, em);
  const facing = { pivot: centreOf(cell.rect), turns: cell.turns };
  const [width, height] = [size.width + beside, above + size.height + below];
  const [x, y] = [facing.pivot.x - width / 2, facing.pivot.y - height / 2];
  const seat = {
    shape,
    em,
    bounds: turnedRect({ x, y, width, height }, facing),
    mat: matFrame({ ...size, x, y: y + above }, view, facing),
  };
  const besideX = x + size.width + GAP * em;

  if (shape === 'panel') {
    const header = { x: besideX, y, width: PANEL * em, height: PANEL_HEADER * em };
    const used = header.height + GAP * em;
    return { ...seat, header, controls: { ...header, y: y + used, height: size.height - used } };
  }
  const controls =
    shape === 'row'
      ? { x, y: y + above + size.height + GAP * em, width: size.width, height: ROW * em }
      : { x: besideX, y: y + above, width: COLUMN * em, height: size.height };
  return { ...seat, header: { x, y, width, height: HEADER * em }, controls };
}

function marginsOf(shape: SeatShape, em: number): Record<'above' | 'below' | 'beside', number> {
  return {
    above: shape === 'panel' ? 0 : (HEADER + GAP) * em,
    below: shape === 'row' ? (ROW + GAP) * em : 0,
    beside: { column: COLUMN + GAP, row: 0, panel: PANEL + GAP }[shape] * em,
  };
}
