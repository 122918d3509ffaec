import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { type Dish, HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { ROOT } from '../lib/paths.ts';

/** The smallest size at which a dish must be recognisable, in pixels. */
export const SMALL = 48;

export interface Mirroring {
  readonly name: string;
  readonly x: 1 | -1;
  readonly y: 1 | -1;
}

/** The ways that a tile can lie in a folded cloth. */
export const MIRRORINGS: readonly Mirroring[] = [
  { name: 'upright', x: 1, y: 1 },
  { name: 'left to right', x: -1, y: 1 },
  { name: 'top to bottom', x: 1, y: -1 },
  { name: 'both ways', x: -1, y: -1 },
];

/** A square of pixels, each as red, green, blue and alpha. */
interface Picture {
  readonly side: number;
  readonly rgba: readonly number[];
}

export function svgOf(dish: Dish): string {
  return readFileSync(path.join(ROOT, 'assets', 'dishes', `${dish}.svg`), 'utf8');
}

export function dataUrlOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function rasteriseDishes(page: Page, side: number): Promise<Map<Dish, Picture>> {
  const pictures = new Map<Dish, Picture>();
  for (const dish of HOUSE_MENU) pictures.set(dish, await rasterise(page, svgOf(dish), side));
  return pictures;
}

export async function rasterise(page: Page, svg: string, side: number): Promise<Picture> {
  const rgba = await page.evaluate(
    async ({ url, side }) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const context = new OffscreenCanvas(side, side).getContext('2d');
      if (!context) throw new Error('There is no 2D canvas');
      context.drawImage(image, 0, 0, side, side);
      return [...context.getImageData(0, 0, side, side).data];
    },
    { url: dataUrlOf(svg), side },
  );
  return { side, rgba };
}

const LINEN_GREY = 0.94;

interface Pixel {
  /** From the middle of the picture, in half widths. */
  readonly x: number;
  readonly y: number;
  readonly cover: number;
  /** As it is seen on linen, from 0 for black to 1. */
  readonly grey: number;
}

/** How far apart two pictures are. Both are 0 for the same picture, and at most 1. */
interface Distance {
  /** The area that only one covers, as a share of the area that either covers. */
  readonly outline: number;
  /** The mean difference in lightness, over the area that either covers. */
  readonly grey: number;
}

interface Pair extends Distance {
  readonly names: string;
}

/** Every pair of these pictures, with its distance. */
export function pairsOf(pictures: ReadonlyMap<string, Picture>): Pair[] {
  return [...pictures].flatMap(([name, picture], index, all) =>
    all.slice(index + 1).map(([otherName, other]) => ({
      names: `${name} and ${otherName}`,
      ...distanceBetween(picture, other),
    })),
  );
}

/** For each measure, the smallest distance over all mirrorings. */
export function distanceBetween(one: Picture, other: Picture): Distance {
  return least(MIRRORINGS.map((mirroring) => distanceAs(mirroring, one, other)));
}

export function distanceFromOwnMirrorings(picture: Picture): Distance {
  return least(MIRRORINGS.slice(1).map((mirroring) => distanceAs(mirroring, picture, picture)));
}

/** How far out the drawing goes. The disc that just fits the picture has a reach of 1. */
export function reachOf(picture: Picture): number {
  return pixelsOf(picture, MIRRORINGS[0])
    .filter(({ cover }) => cover > 0.5)
    .reduce((reach, { x, y }) => Math.max(reach, Math.hypot(x, y)), 0);
}

function least(distances: readonly Distance[]): Distance {
  return {
    outline: Math.min(...distances.map(({ outline }) => outline)),
    grey: Math.min(...distances.map(({ grey }) => grey)),
  };
}

function distanceAs(mirroring: Mirroring, one: Picture, other: Picture): Distance {
  const mirrored = pixelsOf(other, mirroring);
  let [covered, outline, grey] = [0, 0, 0];
  pixelsOf(one, MIRRORINGS[0]).forEach((pixel, index) => {
    covered += Math.max(pixel.cover, mirrored[index].cover);
    outline += Math.abs(pixel.cover - mirrored[index].cover);
    grey += Math.abs(pixel.grey - mirrored[index].grey);
  });
  return { outline: outline / covered, grey: grey / covered };
}

function pixelsOf({ side, rgba }: Picture, mirroring: Mirroring): Pixel[] {
  const middle = (side - 1) / 2;
  return Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [(index % side) - middle, Math.floor(index / side) - middle];
    const start = 4 * ((middle + mirroring.y * y) * side + middle + mirroring.x * x);
    const [red, green, blue, cover] = rgba.slice(start, start + 4).map((byte) => byte / 255);
    const lightness = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    const grey = cover * lightness + (1 - cover) * LINEN_GREY;
    return { x: (2 * x) / side, y: (2 * y) / side, cover, grey };
  });
}
