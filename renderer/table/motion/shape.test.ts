import { expect, test } from 'vitest';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { stepOf } from '../../../engine/cloth/move.ts';
import { parseMove } from '../../../engine/cloth/notation.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { GRIDS } from './grid.ts';
import { HIGHEST_STIR, MOST_BEND, MOST_SAG } from './motionState.ts';
import { shapeAtRest, shapeOf } from './testing/mesh.ts';
import { KINDS_OF_STEP, sampleTransitions } from './testing/samples.ts';
import { FLAT_POSE, poseAfter, stillTransition, transitionOf } from './transition.ts';

const swingFor = (move) => transitionOf(stepOf(FLAT, parseMove(move)), ORIGIN);
const heightOf = ({ grid, positions }, tile) => positions[3 * grid.tileVertex(tile, 1, 1) + 2];
const restingHeightOf = (tile) => heightOf(shapeAtRest(FLAT_POSE), tile);
const farthestApart = (a, b) =>
  a.positions.reduce((most, value, at) => Math.max(most, Math.abs(value - b.positions[at])), 0);

test.each(Object.keys(KINDS_OF_STEP))('%s begin as the cloth lay, and end as it lies', (kind) => {
  const bent = { bend: MOST_BEND, sag: -MOST_SAG };
  for (const transition of sampleTransitions(kind, 60, 4)) {
    const before = shapeAtRest({ cloth: transition.step.before, place: transition.from });
    const after = shapeAtRest(poseAfter(transition));
    expect(farthestApart(shapeOf(transition, 0, bent), before)).toBeLessThan(1e-4);
    expect(farthestApart(shapeOf(transition, Math.PI, bent), after)).toBeLessThan(1e-4);
  }
});

test('a fold under lifts the rest of the cloth, which hangs from the crease; a fold over does not', () => {
  const [over, under] = ['E1+', 'E1-'].map((move) => shapeOf(swingFor(move), Math.PI / 2));
  expect(heightOf(over, 15)).toBeCloseTo(restingHeightOf(15));
  expect(heightOf(under, 13)).toBeGreaterThan(0.9);
  expect(heightOf(under, 15)).toBeLessThan(heightOf(under, 13) - 0.3);
});

test('a flap sags far from where it is held, and not at the hand', () => {
  const [stiff, sagging] = [0, MOST_SAG].map((sag) =>
    shapeOf(swingFor('E1+'), 0.8, { sag, grip: 0.5 }),
  );
  expect(heightOf(sagging, 0)).toBeCloseTo(heightOf(stiff, 0), 5);
  expect(heightOf(sagging, 12)).toBeLessThan(heightOf(stiff, 12) - 0.05);
});

test('a bump raises its own tile, and leaves the far ones', () => {
  const stirs = [{ x: 1.5, y: 1.5, height: HIGHEST_STIR }];
  const shape = shapeOf(stillTransition(FLAT_POSE), 0, { stirs });
  expect(heightOf(shape, 5)).toBeCloseTo(restingHeightOf(5) + HIGHEST_STIR);
  expect(heightOf(shape, 7)).toBeCloseTo(restingHeightOf(7));
});

test('a ripple runs from corner to corner, and begins and ends without a jump', () => {
  const rippled = (ripple) => shapeOf(stillTransition(FLAT_POSE), 0, { ripple });
  expect(heightOf(rippled(0.28), 0)).toBeGreaterThan(heightOf(rippled(0.28), 15) + 0.1);
  expect(heightOf(rippled(0.7), 15)).toBeGreaterThan(heightOf(rippled(0.7), 0) + 0.05);
  for (const ripple of [0.001, 0.999])
    expect(farthestApart(rippled(ripple), shapeAtRest(FLAT_POSE))).toBeLessThan(1e-3);
});

test('an upright flap curls, so that a third of a tile of it is seen from above', () => {
  const { grid, positions } = shapeOf(
    swingFor('E1+'),
    Math.PI / 2,
    { bend: 0.9, grip: 0.5 },
    GRIDS.high,
  );
  const easts = [0, 1, 2, 3, 4].map((line) => positions[3 * grid.tileVertex(0, line, 2)]);
  expect(Math.max(...easts) - Math.min(...easts)).toBeGreaterThan(1 / 3);
});
