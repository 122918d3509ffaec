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
export interface Picture {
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
