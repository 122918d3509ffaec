import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { PNG } from 'pngjs';
import { sample, withOrientation } from '../../electron/pictures/testing/samples.ts';
import { button, press } from '../../scripts/driver/menus.ts';
import { poll } from '../../scripts/driver/page.ts';
import { Finger } from '../support/fingers.ts';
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

/** Twice as wide as high: a red, a green, a blue and a white stripe. */
function stripes() {
  const png = new PNG({ width: 400, height: 200 });
  const colours = [0xff0000ff, 0x00ff00ff, 0x0000ffff, 0xffffffff];
  for (let at = 0; at < 400 * 200; at++)
    png.data.writeUInt32BE(colours[Math.floor((at % 400) / 100)], 4 * at);
  return PNG.sync.write(png);
}

/** Runs in the page: the colours near a picture's top left and bottom right corners. */
async function cornersOf(image) {
  await image.decode();
  const context = new OffscreenCanvas(100, 100).getContext('2d');
  context.drawImage(image, 0, 0, 100, 100);
  return [9, 90].map((at) => {
    const [red, green, blue] = context.getImageData(at, at, 1, 1).data;
    return Object.entries({ red, green, blue }).find(([, level]) => level > 200)?.[0];
  });
}

test('a photo is moved and zoomed, stays so after a restart, and can be reset without its original', {
  tag: '@full',
}, async ({ launchKiosk, dataFolder }) => {
  const stick = makeFolder(dataFolder, 'Stick');
  writeFileSync(path.join(stick, 'Stripes.png'), stripes());
  const savedDish = () => parse(readFileSync(path.join(dataFolder, 'kiosk.json'), 'utf8')).menu[0];
  const corners = (page) => page.getByRole('img', { name: 'Stripes' }).evaluate(cornersOf);
  const accept = async (page) => {
    for (const name of ['Done', 'Use this menu']) await press(page, name);
    await expect(button(page, 'Change the menu')).toBeVisible();
  };

  const { app, page, errors } = await launchKiosk();
  await callOperator(page);
  await enterPin(page, PIN);
  await press(page, 'Change the menu');
  await expect(button(page, 'Move and zoom')).toBeDisabled();
  for (const name of ['Replace the picture', /^Stick/, 'Stripes.png', 'Move and zoom'])
    await press(page, name);

  const stage = page.getByRole('img', { name: 'Stripes' });
  await stage.hover();
  const { x, y, width, height } = await stage.boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await page.mouse.wheel(0, -120);
  await expect(page.getByRole('status')).toContainText('110%');
  for (const _step of [125, 150, 175, 200]) await press(page, 'Zoom in');

  // Neither drag alone brings the photo’s left edge to the tile’s.
  await stage.hover();
  await page.mouse.down();
  await page.mouse.move(middle.x + width / 2, middle.y, { steps: 3 });
  await page.mouse.up();
  const [finger] = await Finger.five(page);
  await finger.moveTo(middle);
  await finger.down();
  await finger.moveTo({ x: middle.x + width / 2, y: middle.y });
  await finger.up();
  await button(page, 'Move the photo up').press('Space');
  await accept(page);
  expect(savedDish().framing).toEqual({ x: 12.5, y: 52.5, zoom: 200 });
  expect(await corners(page)).toEqual(['red', 'red']);
  expect(errors).toEqual([]);
  await app.close();

  rmSync(stick, { recursive: true });
  const { page: next } = await launchKiosk();
  await callOperator(next);
  await enterPin(next, PIN);
  expect(await corners(next)).toEqual(['red', 'red']);
  for (const name of ['Change the menu', 'Move and zoom']) await press(next, name);
  await expect(next.getByRole('status')).toContainText('200%');
  await press(next, 'Reset');
  await accept(next);
  await poll(() => corners(next)).toEqual(['green', 'blue']);
  expect(savedDish()).not.toHaveProperty('framing');
});
