import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { PNG } from 'pngjs';
import { FLAGS, pngClaiming, sample } from '../../electron/pictures/testing/samples.ts';
import { layOutAttract } from '../../renderer/table/layout/attract.ts';
import { button, heading, press } from '../../scripts/driver/menus.ts';
import { passTimeUntilVisible, poll } from '../../scripts/driver/page.ts';
import { startDrawing, stopDrawing } from '../support/drawing.ts';
import { call, PIN, test } from '../support/kiosk.ts';
import { choose } from '../support/matches.ts';
import { callOperator, enterPin } from '../support/operator.ts';

const readJson = (folder, name) => parse(readFileSync(path.join(folder, name), 'utf8'));

test('an owner sets the PIN and the kiosk up with the mouse, and it locks behind them', async ({
  launchKiosk,
  dataFolder,
}) => {
  const date = new Date().toLocaleDateString('sv');
  const board = [{ initials: 'ABC', points: 900, date }];
  const plays = { [date]: { matches: 37, players: 81 } };
  const rude = { initials: 'BUM', points: 950, date };
  const records = { version: 1, today: [rude, ...board], allTime: [rude, ...board], plays };
  writeFileSync(path.join(dataFolder, 'records.json'), JSON.stringify(records));
  const { page, errors } = await launchKiosk({ pin: null });

  await test.step('the first PIN must be entered twice alike', async () => {
    await enterPin(page, '1357');
    await enterPin(page, '1358');
    await expect(page.getByRole('alert')).toContainText('not the same');
    await enterPin(page, '1357');
    await page.keyboard.type('1357\n');
  });

  await test.step('a wrong PIN is refused, and the right one heard after the wait', async () => {
    await callOperator(page);
    await enterPin(page, '1358');
    await expect(page.getByRole('alert')).toContainText('Wrong PIN');
    await enterPin(page, '1357');
  });

  await test.step('each setting reaches the file', async () => {
    await press(page, 'Change the name');
    for (const key of ['Z', 'o', 'x', 'Erase']) await press(page, key);
    await page.keyboard.type('ë’s <b>茶</b> wasd\n');
    await press(page, 'Change tonight’s line');
    await page.keyboard.type('Quiz at <i>8</i>\n');
    await press(page, 'The game');
    await press(page, 'Race');
    await choose(page, 'Offered first', 'Solo');
    await choose(page, 'Match length', 'Long');
    await press(page, 'More idle time');
    await press(page, 'This machine');
    await press(page, 'Game quieter');
    await press(page, 'Phones as controllers');
    await choose(page, 'The screen', 'Lies flat');
    await press(page, 'Opening hours');
    await press(page, 'Keep opening hours');
    await press(page, 'Monday');
    await expect(page.getByText('Closed all day')).toBeVisible();
    await button(page.getByRole('group', { name: 'Friday opens' }), 'An hour later').click();
    await poll(() => readJson(dataFolder, 'kiosk.json')).toMatchObject({
      cafeName: 'Zoë’s <b>茶</b> wasd',
      tonight: 'Quiz at <i>8</i>',
      allowsPhones: true,
      modes: ['solo', 'family', 'dinner'],
      matchLength: 'long',
      idleSeconds: 90,
      volume: 60,
      layout: 'flat',
      openingHours: { monday: 'closed', friday: '09:00-22:00' },
    });
  });

  await test.step('plays are shown, and a board is cleared only when that is confirmed', async () => {
    await press(page, 'Plays and boards');
    await expect(page.getByRole('row', { name: /^Matches .* 37$/ })).toBeVisible();
    await press(page, 'Remove a score');
    await button(page.getByRole('region', { name: 'All time' }), /^BUM/).click();
    await press(page, 'Remove it');
    await expect(page.getByText(/today: .?1.*all time: .?1/)).toBeVisible();
    await press(page, 'Clear all-time');
    await page.keyboard.press('Escape');
    await press(page, 'Clear today’s');
    await press(page, 'Clear it');
    await poll(() => readJson(dataFolder, 'records.json')).toEqual({
      ...records,
      today: [],
      allTime: board,
    });
  });

  await test.step('wiping locks the kiosk, and counts down through clicks and keys', async () => {
    await press(page, 'Wipe the screen');
    await page.mouse.click(640, 360);
    for (const key of ['Escape', 'Enter', 'Enter']) await page.keyboard.press(key);
    const seconds = async () => Number(await page.getByRole('timer').textContent());
    await poll(seconds).toBeLessThan(await seconds());
    expect((await call(page, 'readKiosk')).isUnlocked).toBe(false);
  });
  expect(errors).toEqual([]);
});

const isRed = ([red, green, blue]) => red > 170 && green < 90 && blue < 90;
const isBlue = ([red, green, blue]) => red < 80 && green < 130 && blue > 150;

/** Runs in the page: for each picture, a colour from its upper half and one from its lower. */
async function coloursOf(images) {
  await Promise.all(images.map((image) => image.decode()));
  return images.map((image) => {
    const context = new OffscreenCanvas(9, 4).getContext('2d');
    context.drawImage(image, 0, 0, 9, 4);
    const { data } = context.getImageData(4, 0, 1, 4);
    return [[...data.slice(4, 7)], [...data.slice(8, 11)]];
  });
}

/** Of the first mat, the lesser of the shares that are red and blue. A hem has only one colour. */
async function flagShareOfMat(page) {
  const { rect } = layOutAttract(
    await page.evaluate(() => ({ width: innerWidth, height: innerHeight })),
  ).table.seats[0].mat;
  const { data } = PNG.sync.read(await page.screenshot({ clip: rect }));
  const pixels = Array.from({ length: data.length / 4 }, (_, at) =>
    data.subarray(4 * at, 4 * at + 3),
  );
  return Math.min(pixels.filter(isRed).length, pixels.filter(isBlue).length) / pixels.length;
}

test('a café’s own pictures are fitted or refused by name, and the last good menu stays', {
  tag: '@full',
}, async ({ launchKiosk, dataFolder }) => {
  const pictures = path.join(dataFolder, 'pictures');
  const put = (folder, name, bytes) => {
    mkdirSync(path.join(pictures, folder), { recursive: true });
    writeFileSync(path.join(pictures, folder, name), bytes);
  };
  const names = [...'ABCDEFGHIJKLMNOP'].map((letter) => `${letter} 茶 & {{co}}`);
  for (const [at, name] of names.entries())
    put('Flags', `${at + 1} ${name}.JPG`, sample(FLAGS[at % FLAGS.length]));
  // Chromium draws what there is of this one, so it is taken.
  put('Faulty', 'clipped.jpg', sample('flag.jpg').subarray(0, -9));
  put('Faulty', 'cut.jpg', sample('flag.jpg').subarray(0, 200));
  put('Faulty', 'cut.svg', sample('flag.svg').toString().replace('</g>', ''));
  put('Faulty', 'fine.png', sample('flag.png'));
  put('Faulty', 'huge.png', pngClaiming(30_000, 30_000));
  put('Faulty', 'phone.HEIC', sample('flag.heic'));
  put('.', 'sign.svg', sample('flag.svg'));
  const copies = () => readdirSync(pictures).filter((name) => name.startsWith('crease-cafe-photo'));

  const { app, page, errors } = await launchKiosk({
    settings: { logo: 'sign.svg', tonight: '<b>Quiz' },
  });
  await expect(page.getByText('<b>Quiz')).toBeVisible();
  await expect(call(page, 'listPictureFolders')).rejects.toThrow('locked');
  await expect(call(page, 'fitPicture', pictures, 'sign.svg', 'dish')).rejects.toThrow('locked');
  await expect(call(page, 'readPhoto', '')).rejects.toThrow('locked');
  await expect(call(page, 'framePhoto', '', null)).rejects.toThrow('locked');
  await expect(call(page, 'adoptMenu', null)).rejects.toThrow('locked');
  await callOperator(page);
  await enterPin(page, PIN);
  await expect(page.getByRole('img', { name: 'Your logo' })).toBeVisible();
  await expect(call(page, 'fitPicture', dataFolder, 'kiosk.json', 'dish')).rejects.toThrow(
    'listed',
  );

  await test.step('a folder with faults is refused', async () => {
    await press(page, 'Change the menu');
    await press(page, 'Take a whole folder');
    await press(page, /^Faulty/);
    await expect(page.getByRole('listitem')).toHaveText([
      /^cut.jpg is damaged/,
      /^cut.svg is damaged/,
      /^huge.png is too large/,
      /^phone.HEIC is in a format/,
    ]);
    await press(page, 'Back');
  });

  await test.step('every format comes out the right way up, once it is accepted', async () => {
    await press(page, /^Flags/);
    await expect(button(page, names[15])).toBeVisible();
    expect([copies(), (await call(page, 'readCafe')).menu]).toEqual([[], null]);
    await press(page, 'Use this menu');
    const dishes = page.getByRole('img', { name: '茶' });
    await expect(dishes).toHaveCount(16);
    const colours = await dishes.evaluateAll(coloursOf);
    expect(colours.filter(([upper, lower]) => !isRed(upper) || !isBlue(lower))).toEqual([]);
  });

  await test.step('cloths and cards show it without a restart', async () => {
    await startDrawing(page);
    await press(page, 'Lock and close');
    await poll(() => flagShareOfMat(page)).toBeGreaterThan(0.05);
    await stopDrawing(page);
    const card = page.getByRole('figure', { name: 'Order' });
    await passTimeUntilVisible(card.getByRole('img'));
    await expect(card.getByRole('img').first()).toHaveAccessibleName(/茶 & {{co}}$/);
  });
  expect(errors).toEqual([]);
  await app.close();

  const [lost] = copies();
  rmSync(path.join(pictures, lost));
  const { page: next } = await launchKiosk();
  await test.step('a lost picture is named, and the menu stays', async () => {
    await expect(next.getByRole('note')).toContainText(`${lost} is missing`);
    await callOperator(next);
    await enterPin(next, PIN);
    await expect(next.getByRole('alert')).toContainText(`${lost} is missing`);
    await press(next, 'Your café');
    await expect(next.getByRole('img', { name: '茶' })).toHaveCount(16);
  });

  await test.step('the house menu comes back, and only the game’s copies go', async () => {
    await press(next, 'Change the menu');
    await press(next, 'House menu');
    await press(next, 'Use this menu');
    await expect(next.getByRole('img', { name: 'Pizza' })).toBeVisible();
    await poll(() => readdirSync(pictures).sort()).toEqual(['Faulty', 'Flags', 'sign.svg']);
  });

  await test.step('the menu closes when the main process locks', async () => {
    await call(next, 'lockKiosk');
    await expect(heading(next, 'Operator menu')).toBeHidden();
  });
});
