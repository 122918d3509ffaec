import { expect, test } from 'vitest';
import { parseCloth } from '../../engine/cloth/notation.ts';
import { FLAT_POSE } from '../table/motion/transition.ts';
import { cellAt } from './gesture.ts';

test('a press takes the tile under it', () => {
  expect(cellAt(FLAT_POSE, { x: 2.9, y: 1.1 })).toEqual({ x: 2, y: 1 });
});

test('a press up to 0.4 of a tile outside takes the nearest', () => {
  expect(cellAt(FLAT_POSE, { x: 4.37, y: 2.5 })).toEqual({ x: 3, y: 2 });
  expect(cellAt(FLAT_POSE, { x: 4.43, y: 2.5 })).toBeNull();
});

test('it goes by where the cloth lies on the mat', () => {
  const pose = { cloth: parseCloth('E2+'), place: { x: 2, y: 0 } };
  expect(cellAt(pose, { x: 2.5, y: 0.5 })).toEqual({ x: 0, y: 0 });
  expect(cellAt(pose, { x: 0.5, y: 0.5 })).toBeNull();
});

test('a tall stack is hit where it is seen, leaning over its lower neighbour', () => {
  const point = { x: 0.4, y: 1.92 };
  expect(cellAt(FLAT_POSE, point)).toEqual({ x: 0, y: 1 });
  expect(cellAt({ cloth: parseCloth('E2+ E1+ N3+'), place: { x: 0, y: 0 } }, point)).toEqual({
    x: 0,
    y: 2,
  });
});
