import { describe, expect, test } from 'vitest';
import { extentOf, grid, stackAt, topOf } from '../../engine/cloth/cloth.ts';
import { parseCloth } from '../../engine/cloth/notation.ts';
import { allCloths } from '../../engine/cloth/testing/allCloths.ts';
import { has, SIDE } from '../../engine/cloth/tiles.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { DISH, dishMiddle } from '../layout/print.ts';
import { LEAN } from '../layout/view.ts';
import { figureAtRest } from './figure.ts';
import { Shape } from './shape.ts';
import { seenCentre } from './swing.ts';
import { MESHES, shapeAtRest, spotsSeenAt } from './testing/mesh.ts';

/** Around the rim of a dish. They lie askew, so that a wrong mirroring shows other spots. */
const PROBES = Array.from({ length: 8 }, (_, index) => {
  const angle = 0.07 + (index * Math.PI) / 4;
  return { x: (DISH / 2) * Math.cos(angle), y: (DISH / 2) * Math.sin(angle) };
});

/** The cells in which the player's view does not show the engine's top dish, whole and as it lies. */
function wrongCells(cloth, shape) {
  const probes = grid(extentOf(cloth), (cell) => {
    const tile = topOf(stackAt(cloth, cell));
    const home = { x: tile % SIDE, y: Math.floor(tile / SIDE) };
    const centre = seenCentre({ cloth, place: ORIGIN }, cell);
    return PROBES.map((probe) => {
      const spot = { x: dishMiddle(home.x) + probe.x, y: dishMiddle(home.y) + probe.y };
      const seen = (axis) =>
        centre[axis] + (has(cloth.mirrored[axis], tile) ? -1 : 1) * (spot[axis] - home[axis] - 0.5);
      return { cell, spot, x: seen('x'), y: seen('y') };
    });
  }).flat(2);

  const tops = spotsSeenAt(shape, LEAN, probes);
  const wrong = probes.filter(
    ({ spot }, index) => !(Math.hypot(tops[index].x - spot.x, tops[index].y - spot.y) < 1e-4),
  );
  return [...new Set(wrong.map(({ cell }) => cell))];
}

describe('picture equals judgement', () => {
  test.each(MESHES)(
    'at $qualities quality, all 90,612 cloths show each visible dish whole, mirrored the right way',
    ({ grid }) => {
      const cloths = allCloths();
      const shape = new Shape(grid);
      const wrong = cloths.filter(
        (cloth) => wrongCells(cloth, shape.take(figureAtRest({ cloth, place: ORIGIN }))).length > 0,
      );
      expect(cloths).toHaveLength(90_612);
      expect(wrong.map(({ stacks }) => JSON.stringify(stacks))).toEqual([]);
    },
  );

  test.each([
    ['another tile on top', 'E1+', 'E1-'],
    ['the same stacks, mirrored otherwise', 'E2+ W1-', 'E2- E1+'],
  ])('the check notices %s', (_, judged, drawn) => {
    const shape = shapeAtRest({ cloth: parseCloth(drawn), place: ORIGIN });
    expect(wrongCells(parseCloth(judged), shape).length).toBeGreaterThanOrEqual(4);
  });

  test('the check notices a stack that hides a part of the dish behind it', () => {
    const cloth = parseCloth('N3+');
    const shape = shapeAtRest({ cloth, place: ORIGIN });
    const farCorner = shape.grid.tileVertex(12, 1, shape.grid.tileQuads);
    shape.positions[3 * farCorner + 1] -= 0.3;
    expect(wrongCells(cloth, shape)).toContainEqual({ x: 0, y: 1 });
  });
});
