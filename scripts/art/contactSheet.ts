import path from 'node:path';
import type { Page } from '@playwright/test';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { withBrowser } from '../driver/browser.ts';
import { exitWithError } from '../lib/cli.ts';
import { ROOT } from '../lib/paths.ts';
import {
  dataUrlOf,
  MIRRORINGS,
  type Mirroring,
  pairsOf,
  rasteriseDishes,
  SMALL,
  svgOf,
} from './dishPictures.ts';

const SHEET = path.join('docs', 'images', 'dishes.png');
const PAIRS_LISTED = 5;
const FILTERS = { colour: 'none', grey: 'grayscale(1)', outline: 'brightness(0)' };
const STYLE = `
  body { display: inline-grid; grid-template-columns: auto repeat(16, ${SMALL}px); gap: 6px;
    align-items: center; margin: 0; padding: 14px; background: #f8f0dd; color: #3b2417;
    font: 12px sans-serif; white-space: nowrap }
  img { width: 100% }
  .large { grid-column: span 2 }
  .large:first-child, .large:nth-child(9) { grid-column: 2 / span 2 }
  hr { grid-column: 1 / -1; width: 100%; border: 0; border-top: 1px solid #d3bf98 }`;

const urls = HOUSE_MENU.map((dish) => dataUrlOf(svgOf(dish)));

function row(filter: string, { name, x, y }: Mirroring): string {
  const style = `filter: ${filter}; scale: ${x} ${y}`;
  const pictures = urls.map((url) => `<img src="${url}" style="${style}">`);
  return `<span>${name}</span>${pictures.join('')}`;
}

function sheet(): string {
  const large = urls.map((url) => `<img src="${url}" class="large">`);
  const small = Object.values(FILTERS).flatMap((filter) => [
    '<hr>',
    ...MIRRORINGS.map((mirroring) => row(filter, mirroring)),
  ]);
  return `<!doctype html><style>${STYLE}</style>${[...large, ...small].join('')}`;
}

async function listNearestPairs(page: Page): Promise<void> {
  const pairs = pairsOf(await rasteriseDishes(page, SMALL));
  for (const measure of ['outline', 'grey'] as const) {
    console.log(`Nearest in ${measure}:`);
    for (const pair of pairs.toSorted((a, b) => a[measure] - b[measure]).slice(0, PAIRS_LISTED))
      console.log(`  ${pair[measure].toFixed(3)}  ${pair.names}`);
  }
}

await withBrowser(async (browser) => {
  const page = await browser.newPage();
  await page.setContent(sheet());
  await page.locator('body').screenshot({ path: path.join(ROOT, SHEET) });
  await listNearestPairs(page);
  console.log(`Wrote ${SHEET}`);
}).catch(exitWithError);
