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
const PADDING = 0.3;
const GAP = 0.35;
const HEADER = 2.6;
const COLUMN = 6.2;
const ROW = 4.2;
/** What a header, or a row of buttons, needs across. */
const NARROWEST_ROW = 23;
const PANEL = 10.4;
const PANEL_HEADER = 6.2;

/** The side of the largest mat that a seat of this shape can have in the cell. */
export function largestMat({ rect, turns }: SeatCell, shape: SeatShape, em: number): number {
  const { width, height } = turnedRect(rect, { pivot: rect, turns });
  const { above, below, beside } = marginsOf(shape, em);
  return Math.min(width - beside, height - above - below) - 2 * PADDING * em;
}

/** A seat in the middle of its cell. */
export function layOutSeat(
  cell: SeatCell,
  shape: SeatShape,
  usualEm: number,
  side: number,
): SeatLayout {
  const em = shape === 'row' ? Math.min(usualEm, side / NARROWEST_ROW) : usualEm;
  const { above, below, beside } = marginsOf(shape, em);
  const facing = { pivot: centreOf(cell.rect), turns: cell.turns };
  const [width, height] = [side + beside, above + side + below];
  const [x, y] = [facing.pivot.x - width / 2, facing.pivot.y - height / 2];
  const seat = {
    shape,
    em,
    bounds: turnedRect({ x, y, width, height }, facing),
    mat: matFrame({ x, y: y + above }, side, facing),
  };
  const besideX = x + side + GAP * em;

  if (shape === 'panel') {
    const header = { x: besideX, y, width: PANEL * em, height: PANEL_HEADER * em };
    const used = header.height + GAP * em;
    return { ...seat, header, controls: { ...header, y: y + used, height: side - used } };
  }
  const controls =
    shape === 'row'
      ? { x, y: y + above + side + GAP * em, width: side, height: ROW * em }
      : { x: besideX, y: y + above, width: COLUMN * em, height: side };
  return { ...seat, header: { x, y, width, height: HEADER * em }, controls };
}

function marginsOf(shape: SeatShape, em: number): Record<'above' | 'below' | 'beside', number> {
  return {
    above: shape === 'panel' ? 0 : (HEADER + GAP) * em,
    below: shape === 'row' ? (ROW + GAP) * em : 0,
    beside: { column: COLUMN + GAP, row: 0, panel: PANEL + GAP }[shape] * em,
  };
}
