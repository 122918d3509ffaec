import { expect, test } from 'vitest';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { DIRECTIONS } from '../../../engine/cloth/move.ts';
import { parseCloth, parseMove } from '../../../engine/cloth/notation.ts';
import { Dice, luckOf } from '../../../engine/dice.ts';
import { FakeClock } from '../../platform/testing/fakeClock.ts';
import { FreeCloth } from '../../seats/freeCloth.ts';
import { GRIDS } from '../../table/motion/grid.ts';
import { Shape } from '../../table/motion/shape.ts';
import { carriedFlapOf, previewOf } from './carriedFlap.ts';

const SWEEP = {
  move: parseMove('E1+'),
  slide: { x: 0, y: 0 },
  angle: 2,
  grip: 1,
  lean: 0.1,
  strain: 0,
  second: { move: parseMove('E2+'), angle: 0.4 },
  commits: true,
};

test('a flap arrives as it was held, with both creases of a sweep', () => {
  expect(carriedFlapOf(previewOf(SWEEP, FLAT, null))).toEqual(SWEEP);
});

test('a crease that the cloth cannot have is not shown', () => {
  expect(previewOf({ ...SWEEP, move: parseMove('E3+') }, parseCloth('E2+'), null)).toBeNull();
  expect(
    previewOf({ ...SWEEP, second: { move: parseMove('S2+'), angle: 1 } }, FLAT, null).second,
  ).toBeNull();
});

test('whatever flaps a phone claims to hold, the big screen can draw them', () => {
  const dice = new Dice(luckOf(4));
  const clock = new FakeClock();
  const cloth = new FreeCloth(clock);
  const { animation } = cloth;
  const shape = new Shape(GRIDS.low);
  const anyMove = () => ({
    toward: dice.pick(DIRECTIONS),
    line: dice.pick([0, 1, 2, 3, 4, 9]),
    over: dice.pick([true, false]),
    ...dice.pick([{}, { tile: dice.pick([0, 5, 10, 15, 99]) }]),
  });
  const anyAngle = () => dice.pick([0, 0.5, 2, Math.PI]);
  let shown = 0;
  for (let count = 0; count < 4000; count++) {
    const move = anyMove();
    const flap = {
      move,
      slide: { x: dice.pick([-1, 0, 1]), y: dice.pick([-1, 0, 1]) },
      angle: anyAngle(),
      grip: dice.pick([-1, 2, 5]),
      lean: dice.pick([-2, 0, 2]),
      strain: dice.pick([0, 1]),
      second: { move: { ...anyMove(), toward: move.toward, over: move.over }, angle: anyAngle() },
      commits: true,
    };
    const preview = previewOf(flap, animation.pose.cloth, animation.preview);
    animation.hold(preview);
    shown += Number(preview !== null);
    clock.advance(30);
    animation.catchUp();
    expect(shape.update(animation.animator.state).positions.every(Number.isFinite)).toBe(true);
    if (count % 20 === 0)
      cloth.act(dice.pick([{ type: 'move', move }, { type: 'move', move }, { type: 'undo' }]), 0);
  }
  expect(shown).toBeGreaterThan(1000);
});
