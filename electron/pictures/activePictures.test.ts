import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { ActivePictures, ActivePicturesFile } from './activePictures.ts';
import { convertedPicture, PictureConverter, writeCopy } from './pictureConverter.ts';
import { pngClaiming, sample } from './testing/samples.ts';

const menuOf = (word) =>
  Array.from({ length: 16 }, (_, at) => ({ name: `${word} ${at}`, picture: `${word}${at}.png` }));

function cafeWith(...menus) {
  const folder = tempFolder();
  const pictures = path.join(folder, 'pictures');
  mkdirSync(pictures);
  const put = (name, bytes) => writeFileSync(path.join(pictures, name), bytes);
  for (const [at, { picture }] of menus.flat().entries()) put(picture, pngClaiming(1, 1 + at));
  const convert = vi.fn(async (read) => ({ bytes: (await read()).bytes, isPhoto: false }));
  const cutTile = async (photo, framing) => ({
    bytes: Buffer.from(`${photo.toString('hex')} at ${framing?.zoom}`),
  });
  const start = () =>
    new ActivePictures(
      pictures,
      new PictureConverter({ convert, cutTile }),
      new ActivePicturesFile(folder),
    );
  return { saved: path.join(folder, 'shown-pictures.json'), pictures, put, convert, start };
}

test('the last menu that worked stays until every picture of the next can be used', async () => {
  const [soups, cakes] = [menuOf('soup'), menuOf('cake')];
  const { pictures, put, start } = cafeWith(soups, cakes);
  const { menu } = await start().check({ logo: null, menu: soups });
  put('cake3.png', pngClaiming(30_000, 30_000));
  rmSync(path.join(pictures, 'cake9.png'));

  const restarted = start();
  expect(await restarted.check({ logo: 'cake0.png', menu: cakes })).toEqual({
    logoUrl: expect.stringContaining('logo'),
    menu,
    refusals: [
      { file: 'cake3.png', flaw: 'tooManyPixels', limit: 65 },
      { file: 'cake9.png', flaw: 'missing' },
    ],
  });

  for (const name of ['cake3.png', 'cake9.png']) put(name, sample('flag.png'));
  const mended = await restarted.check({ logo: null, menu: cakes });
  expect(mended).toMatchObject({ logoUrl: null, refusals: [] });
  expect(mended.menu.map(({ name }) => name)).toEqual(cakes.map(({ name }) => name));
});

test('what was in use outlasts the whole pictures folder', async () => {
  const named = { logo: 'soup0.png', menu: menuOf('soup') };
  const { pictures, start } = cafeWith(named.menu);
  const { logoUrl, menu } = await start().check(named);
  rmSync(pictures, { recursive: true });
  const active = start();
  expect(await active.check(named)).toMatchObject({ logoUrl, menu, refusals: { length: 16 } });
  expect(active.pictureAt(menu[4].url).bytes).toEqual(pngClaiming(1, 5));
});

test('a file is converted once, and the game’s own copy not at all', async () => {
  const named = { logo: null, menu: menuOf('soup') };
  const { pictures, convert, start } = cafeWith(named.menu);
  const copy = convertedPicture(sample('flag.webp'), 'dish');
  writeCopy(pictures, copy);
  named.menu[0].picture = copy.name;
  const active = start();
  const [, { menu }] = await Promise.all([active.check(named), active.check(named)]);
  expect(menu[0].url).toBe(copy.url);
  expect(convert).toHaveBeenCalledTimes(15);
});

test('a photo’s tile follows its framing, and knows its photo even while the menu is refused', async () => {
  const menu = menuOf('soup');
  const { pictures, start } = cafeWith(menu);
  const photo = convertedPicture(sample('flag.webp'), 'photo');
  writeCopy(pictures, photo);
  const framing = { x: 40, y: 50, zoom: 150 };
  const menuWith = (framing) => menu.with(0, { name: 'Soup', picture: photo.name, framing });
  const active = start();
  const plain = await active.check({ logo: null, menu: menuWith(undefined) });
  const framed = await active.check({ logo: null, menu: menuWith(framing) });
  expect(framed.menu[0].url).not.toBe(plain.menu[0].url);

  rmSync(path.join(pictures, 'soup9.png'));
  const restarted = start();
  await restarted.check({ logo: null, menu: menuWith(framing) });
  expect(restarted.pictureAt(framed.menu[0].url).cutFrom).toMatchObject({ photo, framing });
  expect(restarted.pictureAt(photo.url)).toEqual(photo);
});

test('a file is found whatever its capitals, and however its accents are stored', async () => {
  const { put, start } = cafeWith();
  put('Café.PNG'.normalize('NFD'), sample('flag.png'));
  expect((await start().check({ logo: 'café.png', menu: null })).refusals).toEqual([]);
});

test.runIf(process.platform === 'linux')('a file whose name is not UTF-8 is found', async () => {
  const { pictures, start } = cafeWith();
  const name = Buffer.from('/Café.png', 'latin1');
  writeFileSync(Buffer.concat([Buffer.from(pictures), name]), sample('flag.png'));
  expect((await start().check({ logo: 'café.png', menu: null })).refusals).toEqual([]);
});

test('a saved file of version 1 is read', () => {
  const { saved, start } = cafeWith();
  writeFileSync(saved, sample('shown-pictures.v1.json'));
  const active = start();
  expect(active.cafe.menu[15].name).toBe('Dish 16');
  expect(active.pictureAt(active.cafe.logoUrl).bytes).toEqual(sample('flag.webp'));
});

test('a damaged saved file loses nothing, and a newer one is left alone', async () => {
  const named = { logo: null, menu: menuOf('soup') };
  const { saved, start } = cafeWith(named.menu);
  const cafe = await start().check(named);
  writeFileSync(saved, '{"version": 1, "lo');
  expect(start().cafe).toEqual(cafe);

  writeFileSync(saved, '{"version": 2}');
  expect(await start().check(named)).toEqual(cafe);
  expect(readFileSync(saved, 'utf8')).toBe('{"version": 2}');
});
