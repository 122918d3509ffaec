import { expect, test } from 'vitest';
import { playableDetector } from './faults.ts';
import { snapshotWith } from './testing/snapshot.ts';

const MOVED = { cursors: [{ position: { x: 4, y: 4 } }] };
const FREE = { hasPointerLock: false };

function isBack(before, after, isRepaired = () => true) {
  const isPlayable = playableDetector(isRepaired);
  return [before, after].some((changes) => isPlayable(snapshotWith(changes)));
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
  ['there is no picture', { contextId: null }, { ...MOVED, contextId: null }],
  ['the move was seen across two pages', {}, { ...MOVED, contextId: 'second' }],
  ['there is nothing to press', {}, { ...MOVED, buttons: [] }],
])('it is not back if %s', (_name, before, after) => {
  expect(isBack(before, after)).toBe(false);
});

test('nor before what was broken is repaired', () => {
  expect(isBack({}, MOVED, () => false)).toBe(false);
});
