import { describe, expect, test } from 'vitest';
import { extentOf, grid, stackAt, topOf } from '../../engine/cloth/cloth.ts';
import { stepOf } from '../../engine/cloth/move.ts';
import { parseCloth, parseMove } from '../../engine/cloth/notation.ts';
import { allCloths } from '../../engine/cloth/testing/allCloths.ts';
import { everyStep } from '../../engine/cloth/testing/everyStep.ts';
import { has } from '../../engine/cloth/tiles.ts';
import { Dice, luckOf } from '../../engine/dice.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { LAYER } from '../layout/view.ts';
import { tileVertex } from './grid.ts';
import { MOST_BEND } from './shape.ts';
import { poseAfter, swingOf } from './swing.ts';
import { crossesItself } from './testing/crossings.ts';
import { meshAtRest, meshOf, topSpotAt } from './testing/mesh.ts';

/** Off centre along both axes, so that a wrong mirroring shows another spot of the tile. */
const PROBE = { x: 0.3, y: 0.22 };

function wrongCells(cloth, positions) {
  return grid(extentOf(cloth), (cell) => cell)
    .flat()
    .filter((cell) => {
      const tile = topOf(stackAt(cloth, cell));
      const within = (axis) => (has(cloth.mirrored[axis], tile) ? 1 - PROBE[axis] : PROBE[axis]);
      const spot = topSpotAt(positions, cell.x + PROBE.x, cell.y + PROBE.y);
      const expected = { x: (tile % 4) + within('x'), y: Math.floor(tile / 4) + within('y') };
      return !spot || Math.hypot(spot.x - expected.x, spot.y - expected.y) > 1e-4;
    });
}

describe('picture equals judgement', () => {
  test('on all 90,612 cloths the top of the mesh is the visible tile, mirrored the right way', () => {
    const cloths = allCloths();
    const wrong = cloths.filter(
      (cloth) => wrongCells(cloth, meshAtRest({ cloth, place: ORIGIN })).length > 0,
    );
    expect(cloths).toHaveLength(90_612);
    expect(wrong).toEqual([]);
  });

  test.each([
    ['another tile on top', 'E1+', 'E1-'],
    ['the same stacks, mirrored otherwise', 'E2+ W1-', 'E2- E1+'],
  ])('the check notices %s', (_, judged, drawn) => {
    const mesh = meshAtRest({ cloth: parseCloth(drawn), place: ORIGIN });
    expect(wrongCells(parseCloth(judged), mesh)).toHaveLength(4);
  });
});

/** Random play seldom finds the rarer kinds of move, so each kind is drawn for by itself. */
function sampleSwings(perKind) {
  const dice = new Dice(luckOf(4));
  const kinds = [
    (step) => step.closes && !step.opens,
    (step) => step.opens && !step.closes,
    (step) => step.opens && step.closes,
    (step) => !step.opens && !step.closes,
  ];
  return kinds.flatMap((isOfKind) => {
    const swings = [];
    while (swings.length < perKind) {
      const steps = everyStep(dice.pick(allCloths())).filter(isOfKind);
      if (steps.length > 0) swings.push(swingOf(dice.pick(steps), ORIGIN));
    }
    return swings;
  });
}

const farthestApart = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));
const ANGLES = [0.03, 0.15, 0.35, 0.5, 0.65, 0.85, 0.97].map((share) => share * Math.PI);

describe('a swing', () => {
  test('begins as the cloth before it lay, and ends as the cloth after it lies', () => {
    for (const swing of sampleSwings(200)) {
      const before = meshAtRest({ cloth: swing.step.before, place: swing.from });
      expect(farthestApart(meshOf(swing, 0, MOST_BEND), before)).toBeLessThan(1e-4);
      expect(
        farthestApart(meshOf(swing, Math.PI, MOST_BEND), meshAtRest(poseAfter(swing))),
      ).toBeLessThan(1e-4);
    }
  });

  test('never passes through itself or the table, however it is bent', () => {
    for (const [index, swing] of sampleSwings(60).entries()) {
      for (const angle of ANGLES) {
        const mesh = meshOf(swing, angle, index % 2 ? MOST_BEND : -MOST_BEND);
        expect(crossesItself(mesh), `swing ${index} at ${angle}`).toBe(false);
        expect(Math.min(...mesh.filter((_, at) => at % 3 === 2))).toBeCloseTo(LAYER, 5);
      }
    }
  });

  test('is seen to cross when a buried vertex is pushed through the top', () => {
    const mesh = meshAtRest({ cloth: parseCloth('E1+ S2+'), place: ORIGIN });
    mesh[3 * tileVertex(9, 1, 1) + 2] += 1;
    mesh[3 * tileVertex(9, 1, 1)] += 0.1;
    expect(crossesItself(mesh)).toBe(true);
  });

  test('lifts the rest of the cloth for a fold under, and not for a fold over', () => {
    const heightOfD4 = (move) =>
      meshOf(swingOf(stepOf(parseCloth(''), parseMove(move)), ORIGIN), Math.PI / 2)[
        3 * tileVertex(15, 1, 1) + 2
      ];
    expect(heightOfD4('E1+')).toBeCloseTo(LAYER);
    expect(heightOfD4('E1-')).toBeGreaterThan(0.9);
  });
});
