import { describe, expect, test } from 'vitest';
import { parseCloth } from '../../engine/cloth/notation.ts';
import { straightDown } from '../table/layout/camera.ts';
import { ORIGIN } from '../table/layout/geometry.ts';
import { rayAt, toPixels } from '../table/layout/mat.ts';
import { layOutTable } from '../table/layout/table.ts';
import { FLAT_POSE } from '../table/motion/transition.ts';
import { cellAt } from './gesture.ts';

const at = (x, y) => straightDown({ x, y });

test('a press takes the tile under it', () => {
  expect(cellAt(FLAT_POSE, at(2.9, 1.1))).toEqual({ x: 2, y: 1 });
});

test('a press up to 0.4 of a tile outside takes the nearest', () => {
  expect(cellAt(FLAT_POSE, at(4.37, 2.5))).toEqual({ x: 3, y: 2 });
  expect(cellAt(FLAT_POSE, at(4.43, 2.5))).toBeNull();
});

test('it goes by where the cloth lies on the mat', () => {
  const pose = { cloth: parseCloth('E2+'), place: { x: 2, y: 0 } };
  expect(cellAt(pose, at(2.5, 0.5))).toEqual({ x: 0, y: 0 });
  expect(cellAt(pose, at(0.5, 0.5))).toBeNull();
});

describe('from the playing camera', () => {
  const [{ mat }] = layOutTable({ width: 1280, height: 720 }, 1).seats;
  const seen = (spot) => rayAt(mat, toPixels(mat, spot));

  test('a tall stack is hit where it is seen, in front of its lower neighbour', () => {
    const ray = seen({ x: 0.4, y: 1.89 });
    expect(cellAt(FLAT_POSE, ray)).toEqual({ x: 0, y: 1 });
    expect(cellAt({ cloth: parseCloth('E2+ E1+ N3+'), place: ORIGIN }, ray)).toEqual({
      x: 0,
      y: 2,
    });
  });

  test('the side of sixteen layers takes them too', () => {
    const pose = { cloth: parseCloth('E2+ E1+ S2+ S1+'), place: ORIGIN };
    expect(cellAt(pose, seen({ x: 0.5, y: 1.1 }))).toEqual(ORIGIN);
  });
});
