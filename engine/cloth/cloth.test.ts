import { expect, test } from 'vitest';
import { extentOf, FLAT, hingesOf, stackAt, visible } from './cloth.ts';
import { parseCloth, parseOrder, tileName } from './notation.ts';
import { ALL_TILES, tileSet } from './tiles.ts';

test('tiles are named by column and row, from a1 in the north-west', () => {
  expect(FLAT.stacks.map((row) => row.flat().map(tileName).join(' '))).toEqual([
    'a1 b1 c1 d1',
    'a2 b2 c2 d2',
    'a3 b3 c3 d3',
    'a4 b4 c4 d4',
  ]);
});

test('a tile shows the same dish on both faces', () => {
  expect(visible(parseCloth('E4+'))).toBe(tileSet(ALL_TILES));
});

test('only the top of each stack is visible, whatever lies underneath', () => {
  expect(visible(parseCloth('E2+ S2+ E1+ S1+'))).toBe(parseOrder('d3'));
  expect(visible(parseCloth('E2+ S2+ E1+ S1+ E1+'))).toBe(parseOrder('d4'));
});

test('a cloth covers a rectangle, and there are no stacks outside it', () => {
  const cloth = parseCloth('E2+ S1-');
  expect(extentOf(cloth)).toEqual({ x: 2, y: 3 });
  expect(stackAt(cloth, { x: 1, y: 2 }).map(tileName)).toEqual(['d4', 'a4']);
  expect(stackAt(cloth, { x: 2, y: 0 })).toEqual([]);
  expect(stackAt(cloth, { x: 0, y: -1 })).toEqual([]);
});

test('24 hinges join the tiles, and a fold bends the four on its line', () => {
  const hinges = hingesOf(parseCloth('W3+'));
  expect(hinges).toHaveLength(24);
  expect(hinges.filter(({ bent }) => bent)).toEqual(
    [2, 6, 10, 14].map((tile) => ({ axis: 'x', tiles: [tile, tile + 1], line: 3, bent: true })),
  );
});
