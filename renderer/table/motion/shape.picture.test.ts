import { describe, expect, test } from 'vitest';
import { AXES, extentOf, grid, stackAt, topOf } from '../../../engine/cloth/cloth.ts';
import { parseCloth } from '../../../engine/cloth/notation.ts';
import { clothsToCheck } from '../../../engine/cloth/testing/allCloths.ts';
import { has, SIDE } from '../../../engine/cloth/tiles.ts';
import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { cellAt } from '../../input/gesture.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { DISH, dishMiddle, rayAt, toPixels } from '../layout/mat.ts';
import { layOutTable } from '../layout/table.ts';
import { stateAtRest } from './motionState.ts';
import { LOFT, Shape } from './shape.ts';
import { MESHES, shapeAtRest, spotsSeenAt } from './testing/mesh.ts';
import { topOfCell } from './transition.ts';

/** Around the rim of a dish. They lie askew, so that a wrong mirroring shows other spots. */
const RIM = Array.from({ length: 8 }, (_, index) => {
  const angle = 0.07 + (index * Math.PI) / 4;
  return { x: (DISH / 2) * Math.cos(angle), y: (DISH / 2) * Math.sin(angle) };
});

/** Seats differ only in size, and in how they are turned. The tilted ones are all seen alike. */
const FRAMES = [false, true].map(
  (isOverhead) => layOutTable({ width: 1280, height: 720, isOverhead }, 5).seats[0].mat,
);

/** The places on the mat from which a cloth is seen most aslant, and most from the side. */
function cornerPlacesOf(cloth) {
  const { x, y } = extentOf(cloth);
  return [ORIGIN, { x: SIDE - x, y: SIDE - y }];
}

/** Spots on the engine's top dishes, each with the point where the player's view must show it. */
function probesOf(pose, frame = FRAMES[0]) {
  const { cloth } = pose;
  const probes = [];
  grid(extentOf(cloth), (cell) => {
    const tile = topOf(stackAt(cloth, cell));
    const home = { x: tile % SIDE, y: Math.floor(tile / SIDE) };
    const middle = { x: dishMiddle(home.x), y: dishMiddle(home.y) };
    const centre = topOfCell(pose, cell);
    const [signX, signY] = AXES.map((axis) => (has(cloth.mirrored[axis], tile) ? -1 : 1));
    for (const offset of RIM) {
      const spot = { x: middle.x + offset.x, y: middle.y + offset.y };
      const x = centre.x + signX * (spot.x - home.x - 0.5);
      const y = centre.y + signY * (spot.y - home.y - 0.5);
      probes.push({ cell, spot, ...toPixels(frame, { x, y, z: centre.z }) });
    }
  });
  return probes;
}

/**
 * The cells in which the player's view does not show the engine's top dish, whole and as it lies.
 */
function wrongCells(probes, shape, frame = FRAMES[0]) {
  const tops = spotsSeenAt(shape, frame, probes);
  const wrong = probes.filter(
    ({ spot }, index) => !(Math.hypot(tops[index].x - spot.x, tops[index].y - spot.y) < LOFT),
  );
  return [...new Set(wrong.map(({ cell }) => cell))];
}

describe('picture equals judgement', () => {
  test('at every quality, each cloth shows each visible dish whole, mirrored the right way, and a press on it takes it', () => {
    const cloths = clothsToCheck(400);
    const shapes = MESHES.map(({ grid, qualities }) => ({ shape: new Shape(grid), qualities }));
    const faults = [];
    for (const cloth of cloths) {
      const name = JSON.stringify(cloth.stacks);
      for (const place of cornerPlacesOf(cloth)) {
        const pose = { cloth, place };
        for (const { shape } of shapes) shape.update(stateAtRest(pose));
        for (const frame of FRAMES) {
          const probes = probesOf(pose, frame);
          const isTaken = ({ cell, x, y }) => {
            const taken = cellAt(pose, rayAt(frame, { x, y }));
            return taken.x === cell.x && taken.y === cell.y;
          };
          if (!probes.every(isTaken)) faults.push(`${name} is not taken where it is seen`);
          if (probes.some(({ y }) => y < frame.rect.y))
            faults.push(`${name} reaches under the header`);
          for (const { shape, qualities } of shapes)
            if (wrongCells(probes, shape, frame).length > 0)
              faults.push(`${name} at ${qualities} quality`);
        }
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
    expect(
      wrongCells(probesOf({ cloth: parseCloth(judged), place: ORIGIN }), shape).length,
    ).toBeGreaterThanOrEqual(4);
  });

  test('the check notices a stack that hides a part of the dish behind it', () => {
    const cloth = parseCloth('N3+');
    const shape = shapeAtRest({ cloth, place: ORIGIN });
    const farCorner = shape.grid.tileVertex(12, 1, shape.grid.tileQuads);
    shape.positions[3 * farCorner + 1] -= 0.3;
    expect(wrongCells(probesOf({ cloth, place: ORIGIN }), shape)).toContainEqual({ x: 0, y: 1 });
  });
});
