import { expect, test } from 'vitest';
import { Comeback } from './comeback.ts';
import { sightWith } from './testing/sights.ts';

const MOVED = { cursors: [{ number: 1, position: { x: 4, y: 4 } }] };
const FREE = { holdsPointer: false };

function isBack(before, after, isMended = () => true) {
  const comeback = new Comeback(isMended);
  return [before, after].some((changes) => comeback.isShownBy(sightWith(changes)));
}

test('play is back when a cursor follows its mouse', () => {
  expect(isBack({}, MOVED)).toBe(true);
});

test('or when a page that has not yet taken the pointer hears that', () => {
  expect(isBack(FREE, { ...FREE, systemMoves: 1 })).toBe(true);
  expect(isBack(FREE, { ...FREE, systemMoves: 1, buttons: [], isAttract: true })).toBe(true);
});

test.each([
  ['no mouse is heard', FREE, FREE],
  ['only the held pointer is heard', {}, { systemMoves: 1 }],
  ['there is no picture', { picture: null }, { ...MOVED, picture: null }],
  ['the move was seen across two pages', {}, { ...MOVED, picture: 'second' }],
  ['there is nothing to press', {}, { ...MOVED, buttons: [] }],
])('it is not back if %s', (_name, before, after) => {
  expect(isBack(before, after)).toBe(false);
});

test('nor before what was broken is mended', () => {
  expect(isBack({}, MOVED, () => false)).toBe(false);
});
