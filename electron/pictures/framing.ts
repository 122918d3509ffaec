import type { PictureKind } from './contract.ts';
import { PictureError } from './pictureFile.ts';
import { type Box, boxAround, type Point, pointsWhere, type Thumbnail } from './thumbnail.ts';

/** How a picture is scaled and decorated, in pixels of the result. */
export interface Framing {
  readonly width: number;
  readonly height: number;
  /** Where the whole picture lies. It may reach past the edges. */
  readonly place: Box;
  /** A rounded square with an edge of ink that crops the picture, and its colour under it. */
  readonly tile?: { readonly radius: number; readonly edge: number; readonly ground: string };
  /** The width of a line of ink around it, so that a pale dish shows on linen. */
  readonly outline?: number;
  /** The result is a whole photo, from which a tile is yet to be cut. */
  readonly isPhoto?: boolean;
}

export const DISH_SIDE = 512;
const LOGO_SIDE = 768;
const PHOTO_SIDE = 1280;
const CUT_OUT_RADIUS = 248;
const OUTLINE = 7;
const MIN_OPACITY = 24;

/** A house dish was drawn for the cloth, so it is neither cropped nor outlined. */
export type FramingStyle = PictureKind | 'houseDish';

export function framingOf(thumbnail: Thumbnail, style: FramingStyle): Framing {
  const visible = pointsWhere(thumbnail, ([, , , opacity]) => opacity > MIN_OPACITY);
  if (visible.length === 0) throw new PictureError('blank');
  if (style === 'logo') return logoFraming(thumbnail, boxAround(visible));

  const square = { width: DISH_SIDE, height: DISH_SIDE };
  if (style === 'houseDish') return { ...square, place: { x: 0, y: 0, ...square } };
  const isCutOut = visible.length < 0.97 * thumbnail.width * thumbnail.height;
  if (!isCutOut) return wholePhoto(thumbnail);
  return { ...square, place: placeInDisc(thumbnail, visible, CUT_OUT_RADIUS), outline: OUTLINE };
}

function wholePhoto({ width, height }: Thumbnail): Framing {
  const scale = PHOTO_SIDE / Math.max(width, height);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return { ...size, place: { x: 0, y: 0, ...size }, isPhoto: true };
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
