import { describe, expect, test } from 'vitest';
import { extentOf, grid } from '../../engine/cloth/cloth.ts';
import { Dice, luckOf } from '../../engine/dice.ts';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { rayAt, toPixels } from '../table/layout/mat.ts';
import { layOutTable } from '../table/layout/table.ts';
import { GRIDS } from '../table/motion/grid.ts';
import { Shape } from '../table/motion/shape.ts';
import { meetingTriangles } from '../table/motion/testing/crossings.ts';
import { MESHES } from '../table/motion/testing/mesh.ts';
import { FLAT_POSE, topOfCell } from '../table/motion/transition.ts';
import { Drag } from './drag.ts';
import { gripAt } from './gesture.ts';
import { TestCloth } from './testing/testCloth.ts';

const [{ mat }] = layOutTable({ width: 1280, height: 720 }, 5).seats;

/** A wandering drag from a random dish, as points of the window. */
function randomStroke(pose, dice) {
  const cell = dice.pick(grid(extentOf(pose.cloth), (one) => one).flat());
  const from = topOfCell(pose, cell);
  const [way, length] = [dice.between(0, 2 * Math.PI), dice.between(0.2, 4.5)];
  const points = Array.from({ length: 13 }, (_, index) => {
    const [share, shake] = [index / 12, index === 0 ? 0 : 0.15];
    return toPixels(mat, {
      x: from.x + share * length * Math.cos(way) + dice.between(-shake, shake),
      y: from.y + share * length * Math.sin(way) + dice.between(-shake, shake),
      z: from.z,
    });
  });
  return { points, over: dice.chance(0.75), gapMs: dice.between(10, 60) };
}

/** Calls back after each move of the pointer. */
function play(cloth, { points, over, gapMs }, speed, onMove = () => {}) {
  const rays = points.map((point) => rayAt(mat, point));
  const drag = new Drag(cloth, gripAt(cloth.animation.pose, rays[0], over), cloth.now);
  for (const ray of rays) {
    cloth.now += gapMs / speed;
    drag.move(ray, cloth.now);
    onMove();
  }
  drag.release(rays.at(-1), cloth.now);
}

test('strokes make the same folds at ten times and at a tenth of their speed', () => {
  const foldsAt = (speed) =>
    Array.from({ length: 300 }, (_, seed) => {
      const dice = new Dice(luckOf(seed));
      const cloth = new TestCloth();
      for (let stroke = 0; stroke < 3; stroke++)
        play(cloth, randomStroke(cloth.animation.pose, dice), speed);
      return cloth.made;
    });
  const usual = foldsAt(1);
  expect(new Set(usual).size).toBeGreaterThan(150);
  expect(foldsAt(10)).toEqual(usual);
  expect(foldsAt(0.1)).toEqual(usual);
});

test.each(MESHES)(
  'no stroke makes the cloth meet itself, at $qualities quality',
  ({ grid: mesh }) => {
    const shape = new Shape(mesh);
    const faults = new Set();
    let sweeps = 0;
    for (let seed = 0; seed < (IS_FULL_RUN ? 120 : 24); seed++) {
      const dice = new Dice(luckOf(seed, mesh.vertices));
      const cloth = new TestCloth();
      const check = () => {
        cloth.animation.catchUp();
        const { state } = cloth.animation.animator;
        if (state.second) sweeps++;
        if (meetingTriangles(shape.update(state))) faults.add(seed);
      };
      for (let stroke = 0; stroke < 2; stroke++) {
        play(cloth, randomStroke(cloth.animation.pose, dice), dice.pick([0.3, 1, 5]), check);
        for (let frame = 0; frame < 5; frame++, cloth.now += 35) check();
      }
    }
    expect(sweeps).toBeGreaterThan(5);
    expect([...faults]).toEqual([]);
  },
);

describe('the dish that is pinched', () => {
  test.each([
    ['east', { x: 0, y: 1 }, 'x', 1],
    ['west', { x: 3, y: 2 }, 'x', -1],
    ['south', { x: 1, y: 0 }, 'y', 1],
    ['north', { x: 2, y: 3 }, 'y', -1],
  ])('stays under the pointer all the way %s', (_, cell, axis, sign) => {
    const cloth = new TestCloth();
    const from = topOfCell(FLAT_POSE, cell);
    const drag = new Drag(cloth, gripAt(FLAT_POSE, rayAt(mat, toPixels(mat, from)), true), 0);
    const pinched = 3 * GRIDS.high.tileVertex(4 * cell.y + cell.x, 2, 2);
    for (let distance = 0.1; distance < 2.9; distance += 0.1) {
      const pointer = toPixels(mat, { ...from, [axis]: from[axis] + sign * distance });
      drag.move(rayAt(mat, pointer), 0);
      cloth.animation.animator.advance(2000);
      const [x, y, z] = new Shape(GRIDS.high)
        .update(cloth.animation.animator.state)
        .positions.slice(pinched);
      const seen = toPixels(mat, { x, y, z });
      expect(
        Math.hypot(seen.x - pointer.x, seen.y - pointer.y) / mat.tile,
        `at ${distance}`,
      ).toBeLessThan(0.45);
    }
  });
});
