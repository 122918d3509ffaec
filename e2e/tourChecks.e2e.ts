import { expect } from '@playwright/test';
import { button } from '../scripts/driver/menus.ts';
import { test } from './support/browser.ts';
import { Tour } from './support/tour/tour.ts';

/** Runs in the page. Each plant is a text and its style, on a line of its own. */
function plant(plants) {
  for (const [index, [text, style]] of plants.entries()) {
    const line = Object.assign(document.createElement('p'), { textContent: text });
    const place = { position: 'fixed', left: '99px', top: `${40 * index}px`, whiteSpace: 'nowrap' };
    Object.assign(line.style, place, style);
    document.querySelector('main').append(line);
  }
  document.querySelector('main').append(new Image(9, 9));
}

test('the tour finds each kind of fault', async ({ page }) => {
  const { x, y } = await button(page, 'Play').boundingBox();
  await page.evaluate(plant, [
    ['1111 1111', { width: '20px', overflow: 'hidden' }],
    ['2222 2222', { width: '20px', background: 'white' }],
    ['3333 3333', { left: '-20px' }],
    ['4444', { top: '120px' }],
    ['5555', { top: '122px' }],
    ['6', { left: `${x + 9}px`, top: `${y + 9}px` }],
    ['title.lost', {}],
    ['Zzyzx', {}],
    ['7 ก ☂', {}],
  ]);
  const tour = await Tour.of(page, { inEveryLanguage: true });
  await tour.stop('planted', button(page, 'Play'));
  for (const fault of [
    '“1111 1111” is clipped (cs ru he ko zh-Hans zh-Hant en)',
    '“2222 2222” spills out of its box',
    '“3333 3333” leaves the window',
    '“4444” overlaps “5555”',
    '“6” overlaps a control',
    '“title.lost” is a missing key',
    '“Zzyzx” is not translated',
    '“ก” has no glyph',
    '“☂” has no glyph',
    'axe: image-alt',
  ])
    expect(tour.faults.join('\n')).toContain(fault);
});
