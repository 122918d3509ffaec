import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forAll } from './testing/arbitraries.ts';
import { ALL_TILES, hasAll, sizeOf, tileSet, tilesOf, toggled, without } from './tiles.ts';

const anyTiles = fc.subarray([...ALL_TILES]);

test('a tile set ignores order and repeats', () => {
  forAll(anyTiles, 100, (tiles) => {
    const set = tileSet([...tiles.toReversed(), ...tiles]);
    expect(tilesOf(set)).toEqual(tiles);
    expect(sizeOf(set)).toBe(tiles.length);
  });
});

test('tile sets combine as sets do', () => {
  forAll(fc.tuple(anyTiles, anyTiles), 200, ([a, b]) => {
    expect(hasAll(tileSet(a), tileSet(b))).toBe(b.every((tile) => a.includes(tile)));
    expect(tilesOf(without(tileSet(a), tileSet(b)))).toEqual(a.filter((tile) => !b.includes(tile)));
    expect(tilesOf(toggled(tileSet(a), tileSet(b)))).toEqual(
      ALL_TILES.filter((tile) => a.includes(tile) !== b.includes(tile)),
    );
  });
});
