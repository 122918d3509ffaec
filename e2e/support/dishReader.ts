import { readFileSync } from 'node:fs';
import { type Browser, test as base, expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { type Cloth, topOf } from '../../engine/cloth/cloth.ts';
import { has } from '../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { around, clamp, mix, turnedRect } from '../../renderer/table/layout/geometry.ts';
import { DISH, type MatFrame, toPixels } from '../../renderer/table/layout/mat.ts';
import { skipTime } from '../../scripts/driver/page.ts';
import { nextFrame } from './drawing.ts';

/** Pictures are compared as this many patches along each side. */
const PATCHES = 14;
/** How high a dish may lie, and how far off its cell's middle, in tiles. */
const HEIGHTS = Array.from({ length: 22 }, (_, step) => 0.03 + 0.03 * step);
const NUDGES = [-0.04, 0, 0.04];
/** Of the mat's cells, north to south and west to east. */
const MIDDLES = [0.5, 1.5, 2.5, 3.5].flatMap((y, _, xs) => xs.map((x) => ({ x, y })));
/** Mean difference in a colour channel, of 255. Beyond it a cell shows no dish. */
const WORST_MATCH = 17;

const DEEPEST_SHADE = 1.12;

const SETTLING_MS = 1000;

const MIRRORINGS = [false, true].flatMap((x) => [false, true].map((y) => ({ x, y })));
const LINEN = '#f4ebd7';
/** The ground of an ordered dish that is marked. A reader knows dishes on one ground only. */
export const MARKED = '#f5dd70';

const labelOf = (dish, { x, y }) => `${dish}${x ? ' ↔' : ''}${y ? ' ↕' : ''}`;

export const test = base.extend({
  dishReader: [
    async ({ browser }, use) => use(await DishReader.learnDishes(browser)),
    { scope: 'worker' },
  ],
});

/** What the engine says is in sight, in the form that the reader gives. */
export function dishesOn({ stacks, mirrored }: Cloth) {
  return stacks
    .flat()
    .map(topOf)
    .map((tile) =>
      labelOf(HOUSE_MENU[tile], { x: has(mirrored.x, tile), y: has(mirrored.y, tile) }),
    );
}

/** Reads the dishes off a screenshot of a mat. It knows the SVG files, and nothing of the cloth. */
export class DishReader {
  constructor(private readonly templates) {}

  static async learnDishes(browser: Browser, ground = LINEN) {
    const page = await browser.newPage({
      viewport: { width: 100, height: 100 * HOUSE_MENU.length },
    });
    const images = HOUSE_MENU.map((dish) => {
      const svg = readFileSync(new URL(`../../assets/dishes/${dish}.svg`, import.meta.url));
      return `<img src="data:image/svg+xml;base64,${svg.toString('base64')}">`;
    });
    await page.setContent(
      `<body style="margin: 0; display: grid; background: ${ground}">${images.join('')}</body>`,
    );
    const sheet = PNG.sync.read(await page.screenshot());
    await page.close();

    const templates = HOUSE_MENU.flatMap((dish, row) =>
      MIRRORINGS.map((mirroring) => ({
        label: labelOf(dish, mirroring),
        patches: patchesOf(sheet, (x, y) => ({
          x: 50 + (mirroring.x ? -100 : 100) * x,
          y: 50 + (mirroring.y ? -100 : 100) * y + 100 * row,
        })),
      })),
    );
    return new DishReader(templates);
  }

  /** Every dish on the mat, north to south and west to east, each marked if it is mirrored. */
  async read(page: Page, frame: MatFrame) {
    const [dishes] = await this.readAll(page, [frame]);
    return dishes;
  }

  /** Gives the cloths time to settle, and reads several mats off one screenshot. */
  async readAll(page: Page, frames: MatFrame[]) {
    expect(await page.evaluate(() => window.drawing.isDrawn), 'the table is drawn').toBe(true);
    await skipTime(page, SETTLING_MS);
    await nextFrame(page);
    const viewOf = await photograph(page, frames);
    return frames.map((frame) =>
      MIDDLES.flatMap((middle) => {
        if (isBareMat(viewOf(frame, middle))) return [];
        return this.recognise(spotsAround(middle).map((spot) => viewOf(frame, spot))) ?? [];
      }),
    );
  }

  private recognise(views) {
    let best = { label: null, miss: WORST_MATCH };
    for (const shaded of views) {
      const view = unshaded(shaded, this.templates[0].patches);
      for (const { label, patches } of this.templates) {
        const miss = difference(view, patches, best.miss);
        if (miss < best.miss) best = { label, miss };
      }
    }
    return best.label;
  }
}

/** How many cells of a mat show no cloth, at this very moment. */
export async function countBareCells(page: Page, frame: MatFrame) {
  const viewOf = await photograph(page, [frame]);
  return MIDDLES.filter((middle) => isBareMat(viewOf(frame, middle))).length;
}

/**
 * Takes a screenshot. Returns a function that gives its patches where a dish would be, if it lay on
 * a spot.
 */
async function photograph(page: Page, frames: MatFrame[]) {
  const area = frames.map(({ rect, facing }) => turnedRect(rect, facing)).reduce(around);
  const clip = { ...area, x: Math.floor(area.x), y: Math.floor(area.y) };
  const screenshot = PNG.sync.read(await page.screenshot({ clip, scale: 'css', caret: 'initial' }));
  return (frame, spot) =>
    patchesOf(screenshot, (x, y) => {
      const pixel = toPixels(frame, { x: spot.x + DISH * x, y: spot.y + DISH * y, z: spot.z });
      return { x: pixel.x - clip.x, y: pixel.y - clip.y };
    });
}

/** A lower layer lies in shade. The corners of a view, which are bare ground, tell how deep. */
function unshaded(view, template) {
  const corners = [0, PATCHES - 1, PATCHES * (PATCHES - 1), PATCHES * PATCHES - 1];
  const redOf = (patches) => Math.max(...corners.map((patch) => patches[3 * patch]));
  const gain = clamp(redOf(template) / redOf(view), 1, DEEPEST_SHADE);
  return view.map((value) => gain * value);
}

/** The mat is teal, and linen anywhere would have far more red. */
function isBareMat(patches) {
  return patches.every((value, index) => index % 3 !== 0 || value < 150);
}

function spotsAround({ x, y }) {
  return HEIGHTS.flatMap((height) =>
    NUDGES.flatMap((east) => NUDGES.map((south) => ({ x: x + east, y: y + south, z: height }))),
  );
}

/** Red, green and blue of each patch, averaged over nine samples. `pixelAt` takes -0.5 to 0.5. */
function patchesOf({ data, width }, pixelAt) {
  const patches = new Float32Array(3 * PATCHES * PATCHES);
  const samples = 3 * PATCHES;
  for (let row = 0; row < samples; row++) {
    const down = (row + 0.5) / samples - 0.5;
    // A row is all at one distance from the eye, so along it the mapping is linear. This loop is hot.
    const [west, east] = [pixelAt(-0.5, down), pixelAt(0.5, down)];
    for (let column = 0; column < samples; column++) {
      const across = (column + 0.5) / samples;
      const x = Math.floor(mix(west.x, east.x, across));
      const y = Math.floor(mix(west.y, east.y, across));
      const patch = Math.floor(row / 3) * PATCHES + Math.floor(column / 3);
      for (let channel = 0; channel < 3; channel++)
        patches[3 * patch + channel] += data[4 * (y * width + x) + channel] / 9;
    }
  }
  return patches;
}

/** Stops as soon as it is past the limit. */
function difference(a, b, limit) {
  let sum = 0;
  for (let index = 0; index < a.length && sum < limit * a.length; index++)
    sum += Math.abs(a[index] - b[index]);
  return sum / a.length;
}
