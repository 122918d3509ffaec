export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Extent {}

export const ORIGIN: Point = { x: 0, y: 0 };

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Smoothstep: eases a share from 0 to 1 in and out. */
export function smoothed(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Clockwise, on a screen whose y runs south. */
export type QuarterTurns = 0 | 1 | 2 | 3;

/** How a seat is turned about its middle to face its player. */
export interface Facing {
  readonly pivot: Point;
  readonly turns: QuarterTurns;
}

export const UPRIGHT: Facing = { pivot: ORIGIN, turns: 0 };

/** Negative turns go the other way. */
export function turned({ x, y }: Point, turns: number): Point {
  return [
    { x, y },
    { x: -y, y: x },
    { x: -x, y: -y },
    { x: y, y: -x },
  ][(turns + 4) % 4];
}

export function turnedAbout(pivot: Point, point: Point, turns: number): Point {
  const arm = turned({ x: point.x - pivot.x, y: point.y - pivot.y }, turns);
  return { x: pivot.x + arm.x, y: pivot.y + arm.y };
}

export function turnedRect(rect: Rect, { pivot, turns }: Facing): Rect {
  const centre = turnedAbout(pivot, centreOf(rect), turns);
  const [width, height] = turns % 2 === 0 ? [rect.width, rect.height] : [rect.height, rect.width];
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The smallest rectangle that contains both. */
export function around(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const east = Math.max(a.x + a.width, b.x + b.width);
  const south = Math.max(a.y + a.height, b.y + b.height);
  return { x, y, width: east - x, height: south - y };
}

/** The nearest point whose pixel lies in the rectangle. */
export function keptWithin({ x, y, width, height }: Rect, point: Point): Point {
  return { x: clamp(point.x, x, x + width - 1), y: clamp(point.y, y, y + height - 1) };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Lays out so many squares, as large as can be and evenly spread, around the origin. */
export function spreadOut(
  count: number,
  { width, height }: Extent,
): { side: number; middles: Point[] } {
  const sideWith = (columns: number): number =>
    Math.min(width / columns, height / Math.ceil(count / columns));
  const choices = Array.from({ length: count }, (_, index) => index + 1);
  const columns = choices.reduce(
    (best, next) => (sideWith(next) > sideWith(best) ? next : best),
    1,
  );
  const rows = Math.ceil(count / columns);
  const middles = choices.map((_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: ((index % columns) - (inRow - 1) / 2) * (width / columns),
      y: (row - (rows - 1) / 2) * (height / rows),
    };
  });
  return { side: sideWith(columns), middles };
}
