import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { sample, withOrientation } from '../../electron/pictures/testing/samples.ts';
import { button, press } from '../../scripts/driver/menus.ts';
import { call, PIN, test } from '../support/kiosk.ts';
import { callOperator, enterPin } from '../support/operator.ts';

/** Runs in the page: which edge of a flag is red, and which has the yellow band. */
async function edgesOf(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const context = new OffscreenCanvas(32, 32).getContext('2d');
  context.drawImage(image, 0, 0, 32, 32);
  const middles = { top: [16, 1], right: [30, 16], bottom: [16, 30], left: [1, 16] };
  const edgeWithMost = (amountOf) => {
    const at = (edge) => amountOf(context.getImageData(...middles[edge], 1, 1).data);
    return Object.keys(middles).sort((a, b) => at(b) - at(a))[0];
  };
  const red = edgeWithMost(([red, green]) => red - green);
  const yellow = edgeWithMost(([, green]) => green);
  return `${image.width > image.height ? 'wide' : 'tall'}, red ${red}, yellow ${yellow}`;
}

/** For EXIF orientations 1 to 8, which tell where the stored top and left belong. */
const ORIENTATIONS = [
  'wide, red top, yellow left',
  'wide, red top, yellow right',
  'wide, red bottom, yellow right',
  'wide, red bottom, yellow left',
  'tall, red left, yellow top',
  'tall, red right, yellow top',
  'tall, red right, yellow bottom',
  'tall, red left, yellow bottom',
];
const [UPRIGHT] = ORIENTATIONS;

function makeFolder(dataFolder, name) {
  const folder = path.join(dataFolder, 'pictures', name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

// Biome refuses to run in a project that holds a name which is not UTF-8, even an ignored one.
test.afterEach(({ dataFolder }) => rmSync(path.join(dataFolder, 'pictures'), { recursive: true }));

test('whatever Chromium draws well is taken, and stands as its EXIF says', async ({
  launchKiosk,
  dataFolder,
}) => {
  const folder = makeFolder(dataFolder, 'Odd');
  const expected = {};
  const put = (name, bytes, edges = UPRIGHT, encoding = 'utf8') => {
    writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, encoding)]), bytes);
    expected[name] = edges;
  };
  for (const type of ['png', 'webp'])
    for (const [at, edges] of ORIENTATIONS.entries())
      put(`${at + 1}.${type}`, withOrientation(type, at + 1), edges);
  const utf16 = Buffer.from(`\ufeff${sample('flag.svg')}`, 'utf16le');
  put('little-endian.svg', utf16);
  put('big-endian.svg', Buffer.from(utf16).swap16());
  // Some phones write their own data where the end mark belongs.
  const trailer = Buffer.from('\0\0\x01\n\x0e\0\0\0Image_UTC_Data1500000000000SEFH\0\0SEFT');
  put('trailer.jpg', Buffer.concat([sample('flag.jpg').subarray(0, -2), trailer]));
  if (process.platform === 'linux') put('crème.png', sample('flag.png'), UPRIGHT, 'latin1');

  const { page } = await launchKiosk();
  await call(page, 'unlockKiosk', PIN);
  const listed = await call(page, 'listPictureFolders');
  const shown = {};
  for (const file of listed.find(({ path }) => path === folder).files) {
    const { url, refusal } = await call(page, 'fitPicture', folder, file, 'logo');
    shown[file] = refusal ?? (await page.evaluate(edgesOf, url));
  }
  expect(shown).toEqual(expected);
});

test('16 JPEGs beside their HEIC originals make a menu', async ({ launchKiosk, dataFolder }) => {
  const folder = makeFolder(dataFolder, 'Phone');
  for (const letter of 'ABCDEFGHIJKLMNOP') {
    writeFileSync(path.join(folder, `Dish ${letter}.HEIC`), sample('flag.heic'));
    writeFileSync(path.join(folder, `Dish ${letter}.jpeg`), sample('flag.jpg'));
  }
  const { page } = await launchKiosk();
  await callOperator(page);
  await enterPin(page, PIN);
  for (const name of ['Change the menu', 'Take a whole folder', /^Phone/]) await press(page, name);
  await expect(button(page, /^Dish [A-P]$/)).toHaveCount(16);
});
