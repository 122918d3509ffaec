// Lengths are in sides of the tile.

import type { PhotoFraming, PhotoTraits } from '../../../platform/shell.ts';
import type { Point, Rect } from '../../../table/layout/geometry.ts';

const ZOOMS = [15, 20, 25, 33, 40, 50, 60, 70, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300, 400];

/** Where the whole photo lies, from the tile's top left corner. */
export function placeOf({ aspect }: PhotoTraits, { x, y, zoom }: PhotoFraming): Rect {
  const short = zoom / 100;
  const [width, height] = [short * Math.max(aspect, 1), short / Math.min(aspect, 1)];
  return { x: 0.5 - (width * x) / 100, y: 0.5 - (height * y) / 100, width, height };
}

/** It stops where its edge meets the tile's, unless a plain backdrop would hide the gap. */
export function moved(photo: PhotoTraits, framing: PhotoFraming, by: Point): PhotoFraming {
  const { width, height } = placeOf(photo, framing);
  const along = (middle: number, step: number, length: number): number => {
    const play = photo.isOnBackdrop ? 50 : Math.max(0, 50 - 50 / length);
    return Math.min(Math.max(middle - (100 * step) / length, 50 - play), 50 + play);
  };
  return { ...framing, x: along(framing.x, by.x, width), y: along(framing.y, by.y, height) };
}

/** One step in, or out for a negative `way`, about the middle of the tile. */
export function zoomed(photo: PhotoTraits, framing: PhotoFraming, way: number): PhotoFraming {
  const { leastZoom, mostZoom } = photo;
  const steps = [leastZoom, ...ZOOMS.filter((step) => step > leastZoom), mostZoom];
  const zoom =
    way > 0
      ? steps.find((step) => step > framing.zoom)
      : steps.findLast((step) => step < framing.zoom);
  return zoom ? moved(photo, { ...framing, zoom }, { x: 0, y: 0 }) : framing;
}

/** As kiosk.json has it, where people read it. */
export function rounded({ x, y, zoom }: PhotoFraming): PhotoFraming {
  return { x: Math.round(10 * x) / 10, y: Math.round(10 * y) / 10, zoom };
}

export function isSameFraming(one: PhotoFraming, other: PhotoFraming): boolean {
  const [a, b] = [rounded(one), rounded(other)];
  return a.x === b.x && a.y === b.y && a.zoom === b.zoom;
}
