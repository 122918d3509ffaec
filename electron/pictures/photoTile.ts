import type { PhotoFraming, PhotoTraits } from './contract.ts';
import { DISH_SIDE, type Framing } from './framing.ts';
import {
  borderOf,
  boxAround,
  type Colour,
  medianOf,
  pointsWhere,
  type Thumbnail,
} from './thumbnail.ts';

export const LEAST_ZOOM = 10;
export const MOST_ZOOM = 500;

/** The operator's preview draws the same, in `framer.module.css`. */
const TILE = { radius: 0.14 * DISH_SIDE, edge: 0.025 * DISH_SIDE };
const PAPER = '#fffdf7';
/** A phone's widest photos still fill the tile. Of anything longer, too little would be left. */
const MAX_CROPPED_RATIO = 2.3;
/** Colours this near, in each of red, green and blue, are the same backdrop. */
const BACKDROP_TOLERANCE = 20;
/** Of the tile's side. This keeps a thing clear of the edge and the rounded corners. */
const SUBJECT_SHARE = 0.86;

export function traitsOf(thumbnail: Thumbnail): PhotoTraits {
  const { width, height } = thumbnail;
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const zoomToShow = (length: number): number =>
    Math.min(Math.max(Math.floor((100 * short) / length), LEAST_ZOOM), MOST_ZOOM);
  const common = { aspect: width / height, mostZoom: MOST_ZOOM };

  const border = borderOf(thumbnail);
  const backdrop = medianOf(border);
  const standsOut = (colour: Colour): boolean =>
    backdrop.some((level, channel) => Math.abs(level - colour[channel]) > BACKDROP_TOLERANCE);
  const isPlain = border.filter(standsOut).length < 0.03 * border.length;
  const subject = isPlain ? pointsWhere(thumbnail, standsOut) : [];
  if (subject.length === 0) {
    const leastZoom = zoomToShow(long);
    const automatic = { x: 50, y: 50, zoom: long / short > MAX_CROPPED_RATIO ? leastZoom : 100 };
    return { ...common, ground: PAPER, isOnBackdrop: false, automatic, leastZoom };
  }

  const box = boxAround(subject);
  return {
    ...common,
    ground: `rgb(${backdrop.join(' ')})`,
    isOnBackdrop: true,
    automatic: {
      x: (100 * (box.x + box.width / 2)) / width,
      y: (100 * (box.y + box.height / 2)) / height,
      zoom: zoomToShow(Math.max(box.width, box.height) / SUBJECT_SHARE),
    },
    leastZoom: zoomToShow(long / SUBJECT_SHARE),
  };
}

export function tileOf({ aspect, ground }: PhotoTraits, { x, y, zoom }: PhotoFraming): Framing {
  const short = (DISH_SIDE * zoom) / 100;
  const [width, height] = [short * Math.max(aspect, 1), short / Math.min(aspect, 1)];
  const middle = DISH_SIDE / 2;
  return {
    width: DISH_SIDE,
    height: DISH_SIDE,
    place: { x: middle - (width * x) / 100, y: middle - (height * y) / 100, width, height },
    tile: { ...TILE, ground },
  };
}
