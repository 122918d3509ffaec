import { describe, expect, test } from 'vitest';
import { AXES, extentOf, grid, stackAt, topOf } from '../../../engine/cloth/cloth.ts';
import { parseCloth } from '../../../engine/cloth/notation.ts';
import { clothsToCheck } from '../../../engine/cloth/testing/allCloths.ts';
import { has, SIDE } from '../../../engine/cloth/tiles.ts';
import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { DISH, dishMiddle, LEAN } from '../layout/mat.ts';
import { stateAtRest } from './motionState.ts';
import { Shape } from './shape.ts';
import { MESHES, shapeAtRest, spotsSeenAt } from './testing/mesh.ts';
import { seenCentre } from './transition.ts';

/** Around the rim of a dish. They lie askew, so that a wrong mirroring shows other spots. */
const RIM = Array.from({ length: 8 }, (_, index) => {
  const angle = 0.07 + (index * Math.PI) / 4;
  return { x: (DISH / 2) * Math.cos(angle), y: (DISH / 2) * Math.sin(angle) };
});

/** Spots on the engine's top dishes, each with the point where the player's view must show it. */
function probesOf(cloth) {
  const probes = [];
  grid(extentOf(cloth), (cell) => {
    const tile = topOf(stackAt(cloth, cell));
    const home = { x: tile % SIDE, y: Math.floor(tile / SIDE) };
    const middle = { x: dishMiddle(home.x), y: dishMiddle(home.y) };
    const centre = seenCentre({ cloth, place: ORIGIN }, cell);
    const [signX, signY] = AXES.map((axis) => (has(cloth.mirrored[axis], tile) ? -1 : 1));
    for (const offset of RIM) {
      const spot = { x: middle.x + offset.x, y: middle.y + offset.y };
      const x = centre.x + signX * (spot.x - home.x - 0.5);
      const y = centre.y + signY * (spot.y - home.y - 0.5);
      probes.push({ cell, spot, x, y });
    }
  });
  return probes;
}

/**
 * The cells in which the player's view does not show the engine's top dish, whole and as it lies.
 */
function wrongCells(probes, shape) {
  const tops = spotsSeenAt(shape, LEAN, probes);
  const wrong = probes.filter(
    ({ spot }, index) => !(Math.hypot(tops[index].x - spot.x, tops[index].y - spot.y) < 1e-4),
  );
  return [...new Set(wrong.map(({ cell }) => cell))];
}

describe('picture equals judgement', () => {
  test('at every quality, each cloth shows each visible dish whole, mirrored the right way', () => {
    const cloths = clothsToCheck(400);
    const shapes = MESHES.map(({ grid, qualities }) => ({ shape: new Shape(grid), qualities }));
    const faults = [];
    for (const cloth of cloths) {
      const state = stateAtRest({ cloth, place: ORIGIN });
      const probes = probesOf(cloth);
      for (const { shape, qualities } of shapes) {
        if (wrongCells(probes, shape.update(state)).length > 0)
          faults.push(`${JSON.stringify(cloth.stacks)} at ${qualities} quality`);
      }
    }
    expect(cloths).toHaveLength(IS_FULL_RUN ? 90_612 : 2052);
    expect(faults).toEqual([]);
  });

  test.each([
    ['another tile on top', 'E1+', 'E1-'],
    ['the same stacks, mirrored otherwise', 'E2+ W1-', 'E2- E1+'],
  ])('the check notices %s', (_, judged, drawn) => {
    const shape = shapeAtRest({ cloth: parseCloth(drawn), place: ORIGIN });
    expect(wrongCells(probesOf(parseCloth(judged)), shape).length).toBeGreaterThanOrEqual(4);
  });

  test('the check notices a stack that hides a part of the dish behind it', () => {
    const cloth = parseCloth('N3+');
    const shape = shapeAtRest({ cloth, place: ORIGIN });
    const farCorner = shape.grid.tileVertex(12, 1, shape.grid.tileQuads);
    shape.positions[3 * farCorner + 1] -= 0.3;
    expect(wrongCells(probesOf(cloth), shape)).toContainEqual({ x: 0, y: 1 });
  });
});
