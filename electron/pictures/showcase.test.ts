import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { Fitter } from './fitter.ts';
import { LastShown } from './lastShown.ts';
import { printOf, writeCopy } from './prints.ts';
import { Showcase } from './showcase.ts';
import { pngClaiming, sample } from './testing/samples.ts';

vi.mock('../log/log.ts', () => ({ log: { warn() {} } }));

const menuOf = (word) =>
  Array.from({ length: 16 }, (_, at) => ({ name: `${word} ${at}`, picture: `${word}${at}.png` }));

function cafeWith(...menus) {
  const folder = tempFolder();
  const pictures = path.join(folder, 'pictures');
  mkdirSync(pictures);
  const put = (name, bytes) => writeFileSync(path.join(pictures, name), bytes);
  for (const [at, { picture }] of menus.flat().entries()) put(picture, pngClaiming(1, 1 + at));
  const fit = vi.fn(async (read) => (await read()).bytes);
  const start = () => new Showcase(pictures, new Fitter({ fit }), new LastShown(folder));
  return { saved: path.join(folder, 'shown-pictures.json'), pictures, put, fit, start };
}

test('the last menu that worked stays until every picture of the next can be used', async () => {
  const [soups, cakes] = [menuOf('soup'), menuOf('cake')];
  const { pictures, put, start } = cafeWith(soups, cakes);
  const { menu } = await start().check({ logo: null, menu: soups });
  put('cake3.png', sample('flag.png').subarray(0, -20));
  rmSync(path.join(pictures, 'cake9.png'));

  const restarted = start();
  expect(await restarted.check({ logo: 'cake0.png', menu: cakes })).toEqual({
    logoUrl: expect.stringContaining('logo'),
    menu,
    refusals: [
      { file: 'cake3.png', flaw: 'broken' },
      { file: 'cake9.png', flaw: 'missing' },
    ],
  });

  for (const name of ['cake3.png', 'cake9.png']) put(name, sample('flag.png'));
  const mended = await restarted.check({ logo: null, menu: cakes });
  expect(mended).toMatchObject({ logoUrl: null, refusals: [] });
  expect(mended.menu.map(({ name }) => name)).toEqual(cakes.map(({ name }) => name));
});

test('what was on show outlasts the whole pictures folder', async () => {
  const named = { logo: 'soup0.png', menu: menuOf('soup') };
  const { pictures, start } = cafeWith(named.menu);
  const { logoUrl, menu } = await start().check(named);
  rmSync(pictures, { recursive: true });
  const showcase = start();
  expect(await showcase.check(named)).toMatchObject({ logoUrl, menu, refusals: { length: 16 } });
  expect(showcase.printAt(menu[4].url).bytes).toEqual(pngClaiming(1, 5));
});

test('a file is fitted once, and the game’s own copy not at all', async () => {
  const named = { logo: null, menu: menuOf('soup') };
  const { pictures, fit, start } = cafeWith(named.menu);
  const copy = printOf(sample('flag.webp'), 'dish');
  writeCopy(pictures, copy);
  named.menu[0].picture = copy.name;
  const showcase = start();
  const [, { menu }] = await Promise.all([showcase.check(named), showcase.check(named)]);
  expect(menu[0].url).toBe(copy.url);
  expect(fit).toHaveBeenCalledTimes(15);
});

test('a file is found whatever its capitals, and however its accents are stored', async () => {
  const { put, start } = cafeWith();
  put('Café.PNG'.normalize('NFD'), sample('flag.png'));
  expect((await start().check({ logo: 'café.png', menu: null })).refusals).toEqual([]);
});

test('a saved file of version 1 is read', () => {
  const { saved, start } = cafeWith();
  writeFileSync(saved, sample('shown-pictures.v1.json'));
  const showcase = start();
  expect(showcase.cafe.menu[15].name).toBe('Dish 16');
  expect(showcase.printAt(showcase.cafe.logoUrl).bytes).toEqual(sample('flag.webp'));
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
