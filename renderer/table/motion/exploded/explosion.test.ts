import { describe, expect, test } from 'vitest';
import { FLAT, hingesOf, visible } from '../../../../engine/cloth/cloth.ts';
import { stepOf, turnOver } from '../../../../engine/cloth/move.ts';
import { parseCloth, parseMove } from '../../../../engine/cloth/notation.ts';
import {
  clothsByFolds,
  clothsToCheck,
  foldsOfAllLayers,
} from '../../../../engine/cloth/testing/allCloths.ts';
import { ALL_TILES, has, tileSet } from '../../../../engine/cloth/tiles.ts';
import { IS_FULL_RUN } from '../../../../scripts/lib/fullTests.ts';
import { layOutFree } from '../../layout/free.ts';
import { explosionOf } from './explosion.ts';
import { SLANT } from './floatingTiles.ts';

const ROOM = layOutFree({ width: 1280, height: 720 }).layers;
const HAIR = 1e-6;

const atRest = (cloth) => explosionOf(stepOf(cloth, turnOver(cloth)), 0, ROOM);
const pointsOf = ({ tiles, threads }) => [
  ...tiles.flatMap(({ corners }) => corners),
  ...threads.flatMap(({ points }) => points),
];
const halfway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const isSamePoint = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 0.001;
const isInRoom = ({ x, y }) =>
  x > ROOM.x && y > ROOM.y && x < ROOM.x + ROOM.width && y < ROOM.y + ROOM.height;

/** In the full run, every cloth of up to three folds, and one in 29 of the rest. */
const CLOTHS = IS_FULL_RUN
  ? clothsByFolds().flatMap((cloths, folds) =>
      cloths.filter((_, index) => folds <= 3 || index % 29 === 0),
    )
  : clothsToCheck(200);

describe('at rest', () => {
  const offenders = (isRight) => VIEWS.filter((view) => !isRight(view)).slice(0, 1);
  const VIEWS = CLOTHS.map((cloth) => ({ cloth, ...atRest(cloth) }));

  test('no tile hides any of another, and none is too small to read', () => {
    const isReadable = ({ tiles, scale }) => {
      // Undoing the slant makes each tile a unit square again.
      const middles = tiles.map(({ corners }) => {
        const { x, y } = halfway(corners[0], corners[3]);
        return { x: (x + (SLANT.left * y) / SLANT.down) / scale, y: y / SLANT.down / scale };
      });
      const isApart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) > 1 - HAIR;
      return scale >= 48 && middles.every((a) => middles.every((b) => a === b || isApart(a, b)));
    };
    expect(offenders(isReadable)).toEqual([]);
  });

  test('each stack keeps its order, and only its top is in sight', () => {
    const isTrue = ({ cloth, tiles }) => {
      const heightOf = (tile) => tiles[tile].corners[0].z;
      const rises = (stack) =>
        stack.slice(1).every((tile, at) => heightOf(tile) > heightOf(stack[at]));
      const inSight = tileSet(ALL_TILES.filter((tile) => tiles[tile].buried === 0));
      return cloth.stacks.flat().every(rises) && inSight === visible(cloth);
    };
    expect(offenders(isTrue)).toEqual([]);
  });

  test('dishes are mirrored as they lie', () => {
    const isMirroredRight = ({ cloth: { mirrored }, tiles }) =>
      tiles.every(
        ({ corners: [northWest, northEast, southWest] }, tile) =>
          northEast.x < northWest.x === has(mirrored.x, tile) &&
          southWest.y < northWest.y === has(mirrored.y, tile),
      );
    expect(offenders(isMirroredRight)).toEqual([]);
  });

  test('each bent hinge is a thread between the edges that it joins', () => {
    const isThreaded = ({ cloth, tiles, threads }) => {
      const bent = hingesOf(cloth).filter((hinge) => hinge.bent);
      const joins = ({ axis, tiles: [first, second] }, { points }) => {
        const [from, to] = [tiles[first].corners, tiles[second].corners];
        return (
          isSamePoint(points[0], halfway(from[axis === 'x' ? 1 : 2], from[3])) &&
          isSamePoint(points.at(-1), halfway(to[0], to[axis === 'x' ? 2 : 1]))
        );
      };
      return threads.length === bent.length && bent.every((hinge, at) => joins(hinge, threads[at]));
    };
    expect(offenders(isThreaded)).toEqual([]);
  });
});

describe('in a step', () => {
  const STEPS = [
    ...CLOTHS.filter((_, index) => index % 150 === 0).flatMap((cloth) =>
      [...foldsOfAllLayers(cloth), turnOver(cloth)].map((move) => stepOf(cloth, move)),
    ),
    stepOf(parseCloth('E1+'), parseMove('W0+a1')),
    stepOf(parseCloth('E1+ E1-'), parseMove('E1+b1')),
  ];

  test('it begins and ends as the cloths do at rest, whichever step it is', () => {
    const isAlike = (a, b) =>
      a.tiles.every(({ corners }, tile) =>
        corners.every((corner, at) => isSamePoint(corner, b.tiles[tile].corners[at])),
      );
    const jumps = (step) =>
      !isAlike(explosionOf(step, 0, ROOM), atRest(step.before)) ||
      !isAlike(explosionOf(step, Math.PI, ROOM), atRest(step.after));
    expect(STEPS.filter(jumps)).toEqual([]);
  });

  test('nothing leaves the slate, which is all that is drawn anew', () => {
    for (const angle of [0, 0.8, 1.6, 2.4])
      expect(
        STEPS.filter((step) => !pointsOf(explosionOf(step, angle, ROOM)).every(isInRoom)),
      ).toEqual([]);
  });

  test('a flap goes above the rest when folded over, and below it when folded under', () => {
    const lead = (move) => {
      const { tiles } = explosionOf(stepOf(FLAT, parseMove(move)), Math.PI / 2, ROOM);
      return Math.sign(tiles[0].corners[0].z - tiles[0].corners[1].z);
    };
    expect(['E1+', 'E1-'].map(lead)).toEqual([1, -1]);
  });
});
