/** A small copy of a picture: red, green, blue and opacity for each pixel, row by row. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly pixels: ArrayLike<number>;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Colour = readonly number[];
export type Point = readonly [x: number, y: number];

export function boxAround(points: readonly Point[]): Box {
  const [x, lastX] = spanOf(points.map(([x]) => x));
  const [y, lastY] = spanOf(points.map(([, y]) => y));
  return { x, y, width: lastX - x + 1, height: lastY - y + 1 };
}

function spanOf(values: readonly number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

export function pointsWhere(
  thumbnail: Thumbnail,
  holds: (colour: Colour, point: Point) => boolean,
): Point[] {
  const points: Point[] = [];
  for (let y = 0; y < thumbnail.height; y++) {
    for (let x = 0; x < thumbnail.width; x++)
      if (holds(colourAt(thumbnail, [x, y]), [x, y])) points.push([x, y]);
  }
  return points;
}

function colourAt({ width, pixels }: Thumbnail, [x, y]: Point): Colour {
  const at = 4 * (y * width + x);
  return [pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3]];
}

export function borderOf(thumbnail: Thumbnail): Colour[] {
  const [lastX, lastY] = [thumbnail.width - 1, thumbnail.height - 1];
  const isOnBorder = ([x, y]: Point): boolean => x === 0 || y === 0 || x === lastX || y === lastY;
  return pointsWhere(thumbnail, (_, point) => isOnBorder(point)).map((at) =>
    colourAt(thumbnail, at),
  );
}

export function medianOf(colours: readonly Colour[]): Colour {
  return [0, 1, 2].map(
    (channel) =>
      colours.map((colour) => colour[channel]).sort((a, b) => a - b)[colours.length >> 1],
  );
}
