import type { PictureKind } from './contract.ts';
import { PictureError } from './pictureFile.ts';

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

/** How a picture is scaled and decorated, in pixels of the result. */
export interface Framing {
  readonly width: number;
  readonly height: number;
  /** Where the whole picture lies. It may reach past the edges. */
  readonly place: Box;
  /** A round plate that crops the picture, and its colour beside the picture, if not white. */
  readonly plate?: { readonly radius: number; readonly colour?: string };
  /** The width of a line of ink around it, so that a pale dish shows on linen. */
  readonly outline?: number;
}

export const DISH_SIDE = 512;
const LOGO_SIDE = 768;
export const PLATE_RADIUS = 226;
const CUT_OUT_RADIUS = 248;
const OUTLINE = 7;
/** A phone's widest photos still fill the plate. Of anything longer, too little would be left. */
const MAX_CROPPED_RATIO = 2.3;
const MIN_OPACITY = 24;
/** Colours this near, in each of red, green and blue, are the same backdrop. */
const BACKDROP_TOLERANCE = 20;

type Colour = readonly number[];
type Point = readonly [x: number, y: number];

/** A house dish was drawn for the cloth, so it is neither cropped nor given a plate. */
export type FramingStyle = PictureKind | 'houseDish';

export function framingOf(thumbnail: Thumbnail, style: FramingStyle): Framing {
  const visible = pointsWhere(thumbnail, ([, , , opacity]) => opacity > MIN_OPACITY);
  if (visible.length === 0) throw new PictureError('blank');
  if (style === 'logo') return logoFraming(thumbnail, boxAround(visible));

  const square = { width: DISH_SIDE, height: DISH_SIDE };
  if (style === 'houseDish') return { ...square, place: { x: 0, y: 0, ...square } };
  const isCutOut = visible.length < 0.97 * thumbnail.width * thumbnail.height;
  if (isCutOut)
    return { ...square, place: placeInDisc(thumbnail, visible, CUT_OUT_RADIUS), outline: OUTLINE };

  const border = borderOf(thumbnail);
  const backdrop = medianOf(border);
  const plate = { radius: PLATE_RADIUS, colour: `rgb(${backdrop.join(' ')})` };
  const standsOut = (colour: Colour): boolean =>
    backdrop.some((level, channel) => Math.abs(level - colour[channel]) > BACKDROP_TOLERANCE);
  const isOnBackdrop = border.filter(standsOut).length < 0.03 * border.length;
  const subject = isOnBackdrop ? pointsWhere(thumbnail, standsOut) : [];
  if (subject.length > 0)
    return { ...square, plate, place: placeInDisc(thumbnail, subject, 0.96 * PLATE_RADIUS) };

  const [short, long] = [thumbnail.width, thumbnail.height].sort((a, b) => a - b);
  if (long / short > MAX_CROPPED_RATIO) {
    const place = placeInDisc(thumbnail, visible, PLATE_RADIUS);
    return { ...square, plate: { radius: PLATE_RADIUS }, place };
  }
  const place = centred(thumbnail, boxAround(visible), (2 * PLATE_RADIUS) / short);
  return { ...square, plate, place };
}

/** A logo keeps its shape, and loses any transparent margin. */
function logoFraming(thumbnail: Thumbnail, drawn: Box): Framing {
  const scale = LOGO_SIDE / Math.max(drawn.width, drawn.height);
  return {
    width: Math.round(drawn.width * scale),
    height: Math.round(drawn.height * scale),
    place: {
      x: -drawn.x * scale,
      y: -drawn.y * scale,
      width: thumbnail.width * scale,
      height: thumbnail.height * scale,
    },
  };
}

/** As large as it can be with all of these points inside the disc. */
function placeInDisc(thumbnail: Thumbnail, points: readonly Point[], radius: number): Box {
  const box = boxAround(points);
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  const reach = points.reduce(
    (most, [x, y]) => Math.max(most, Math.hypot(x + 0.5 - middleX, y + 0.5 - middleY)),
    0,
  );
  return centred(thumbnail, box, radius / (reach + Math.SQRT1_2));
}

function centred(thumbnail: Thumbnail, subject: Box, scale: number): Box {
  return {
    x: DISH_SIDE / 2 - (subject.x + subject.width / 2) * scale,
    y: DISH_SIDE / 2 - (subject.y + subject.height / 2) * scale,
    width: thumbnail.width * scale,
    height: thumbnail.height * scale,
  };
}

function boxAround(points: readonly Point[]): Box {
  const [x, lastX] = spanOf(points.map(([x]) => x));
  const [y, lastY] = spanOf(points.map(([, y]) => y));
  return { x, y, width: lastX - x + 1, height: lastY - y + 1 };
}

function spanOf(values: readonly number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function pointsWhere(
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

function borderOf(thumbnail: Thumbnail): Colour[] {
  const [lastX, lastY] = [thumbnail.width - 1, thumbnail.height - 1];
  const isOnBorder = ([x, y]: Point): boolean => x === 0 || y === 0 || x === lastX || y === lastY;
  return pointsWhere(thumbnail, (_, point) => isOnBorder(point)).map((at) =>
    colourAt(thumbnail, at),
  );
}

function medianOf(colours: readonly Colour[]): Colour {
  return [0, 1, 2].map(
    (channel) =>
      colours.map((colour) => colour[channel]).sort((a, b) => a - b)[colours.length >> 1],
  );
}
