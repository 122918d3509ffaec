import { describe, expect, test } from 'vitest';
import { formatMove, parseCloth } from '../../../engine/cloth/notation.ts';
import { Dice, luckOf } from '../../../engine/dice.ts';
import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { FLOOR } from '../layout/mat.ts';
import { stateAtRest } from './motionState.ts';
import { Shape } from './shape.ts';
import { meetingTriangles } from './testing/crossings.ts';
import { worstDistortion } from './testing/faces.ts';
import { MESHES, shapeAtRest } from './testing/mesh.ts';
import { extremeStates, KINDS_OF_STEP, sampleTransitions } from './testing/samples.ts';
import { poseAfter } from './transition.ts';

const KINDS = Object.keys(KINDS_OF_STEP);
/** Of eight kinds, which makes 2,080 in the full run. */
const MOVES_OF_A_KIND = IS_FULL_RUN ? 260 : 8;

function faultsOf(shape, mostDistortion) {
  let lowest = Infinity;
  for (let z = 2; z < shape.positions.length; z += 3) lowest = Math.min(lowest, shape.positions[z]);
  return [
    meetingTriangles(shape) && 'meets itself',
    !(lowest > FLOOR - 1e-6) && 'dips below its floor',
    !(worstDistortion(shape) <= mostDistortion) && 'has a tile off its size',
  ].filter(Boolean);
}

describe.each(MESHES)('at $qualities quality', ({ grid }) => {
  test.each(KINDS)('%s never meet themselves or the table, and tiles keep their size', (kind) => {
    const seed = grid.vertices + KINDS.indexOf(kind);
    const dice = new Dice(luckOf(seed, 1));
    const shape = new Shape(grid);
    const faults = sampleTransitions(kind, MOVES_OF_A_KIND, seed).flatMap((transition) => {
      const name = `${formatMove(transition.step.move)} of ${JSON.stringify(transition.step.before.stacks)}`;
      const inMotion = extremeStates(transition, dice).flatMap((state) =>
        faultsOf(shape.update(state), 0.36).map((fault) => `${name} ${fault} at ${state.angle}`),
      );
      const atRest = faultsOf(shape.update(stateAtRest(poseAfter(transition))), 0.01);
      return [...inMotion, ...atRest.map((fault) => `${name} ${fault} once it has landed`)];
    });
    expect(faults).toEqual([]);
  });

  describe('the check rejects', () => {
    const spoilt = (moves, spoil) => {
      const shape = shapeAtRest({ cloth: parseCloth(moves), place: ORIGIN }, grid);
      expect(faultsOf(shape, 0.25)).toEqual([]);
      spoil(shape.positions, (tile) => 3 * grid.tileVertex(tile, 1, 1));
      return faultsOf(shape, 0.25);
    };

    test('a buried vertex that is pushed through the top', () => {
      const faults = spoilt('E1+', (positions, inside) => {
        positions[inside(5)] += 0.03;
        positions[inside(5) + 2] = positions[inside(4) + 2] + 0.01;
      });
      expect(faults).toEqual(['meets itself']);
    });

    test('one that only touches it', () => {
      const faults = spoilt('E1+', (positions, inside) => {
        positions[inside(5) + 2] = positions[inside(4) + 2];
      });
      expect(faults).toEqual(['meets itself']);
    });

    test('triangles that overlap in one plane, and the stretch that it takes', () => {
      const faults = spoilt('', (positions, inside) => {
        positions[inside(5)] += 1;
        positions[inside(5) + 2] = FLOOR;
      });
      expect(faults).toEqual(['meets itself', 'has a tile off its size']);
    });

    test('a vertex under the table', () => {
      const faults = spoilt('', (positions, inside) => {
        positions[inside(5) + 2] = -0.001;
      });
      expect(faults).toEqual(['dips below its floor']);
    });
  });
});
