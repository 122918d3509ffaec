import { beforeEach, expect, test } from 'vitest';
import { visible } from '../../../engine/cloth/cloth.ts';
import { parseMove, parseOrder } from '../../../engine/cloth/notation.ts';
import { testApp } from '../../app/testing/testApp.ts';
import type { ClothController } from '../../input/clothController.ts';
import { Drag } from '../../input/drag.ts';
import { gripAt } from '../../input/gesture.ts';
import type { FakeClock } from '../../platform/testing/fakeClock.ts';
import { straightDown } from '../../table/layout/camera.ts';
import { ORIGIN } from '../../table/layout/geometry.ts';
import { topOfCell } from '../../table/motion/transition.ts';
import { FreeFoldActivity } from './FreeFoldActivity.tsx';

const ORDER = parseOrder('b2 d4');

/** Moments all through the first two folds: reaching, pressing, dragging and between. */
const MOMENTS = Array.from({ length: 16 }, (_, index) => 250 * index);

let activity: FreeFoldActivity;
let clock: FakeClock;
let cloth: ClothController;

const history = () => cloth.hand.getState().history;
const fold = (move) => cloth.act({ type: 'move', move: parseMove(move) }, clock.now());
const waitItOut = () => clock.advanceAsync(60_000);

beforeEach(() => {
  const world = testApp();
  clock = world.clock;
  activity = new FreeFoldActivity(world.app);
  cloth = activity.controller;
  activity.pick(ORDER);
});

test.each(['b2 d4', 'd1 d2', 'a1 b1 a3 b3 a4 b4'])(
  '%s is shown at par, from any cloth',
  async (order) => {
    for (const move of ['E1-', 'W2-', 'S1-', 'N2-']) fold(move);
    activity.pick(parseOrder(order));
    activity.showHow();
    await waitItOut();
    expect(visible(cloth.hand.getState().cloth)).toBe(parseOrder(order));
    expect(history()).toHaveLength(activity.card.getState().par);
    expect(activity.showing.getState()).toBeNull();
  },
);

test('it goes on from a good beginning, and begins anew on a finished cloth', async () => {
  fold('S1+');
  const [begun] = history();
  activity.showHow();
  await waitItOut();
  expect(history()[0]).toBe(begun);
  activity.showHow();
  expect(history()).toEqual([]);
});

test('asking twice makes one hand, not two', async () => {
  activity.showHow();
  await clock.advanceAsync(1000);
  activity.showHow();
  await waitItOut();
  expect([visible(cloth.hand.getState().cloth), history().length]).toEqual([ORDER, 5]);
});

test.each([
  ['a button', () => fold('N1+')],
  ['another pick', () => activity.pick(parseOrder('a1'))],
])('%s stops it at any moment, with no flap left in the air', async (_, cutIn) => {
  for (const ms of MOMENTS) {
    cloth.act({ type: 'flatten' }, 0);
    activity.showHow();
    await clock.advanceAsync(ms);
    cutIn();
    const left = history();
    expect([activity.showing.getState(), cloth.animation.preview]).toEqual([null, null]);
    await waitItOut();
    expect(history()).toBe(left);
  }
});

test.each(MOMENTS)(
  'a drag that begins after %i ms keeps its flap and makes its fold',
  async (ms) => {
    activity.showHow();
    await clock.advanceAsync(ms);
    const { pose } = cloth.animation;
    const from = topOfCell(pose, ORIGIN);
    const to = straightDown({ x: from.x, y: from.y + 1 });
    const drag = new Drag(cloth, gripAt(pose, straightDown(from), true), clock.now());
    drag.move(to, clock.now());
    const { step } = cloth.animation.preview;

    await waitItOut();
    expect(cloth.animation.preview.step).toBe(step);
    drag.release(to, clock.now());
    expect(history().at(-1).step).toMatchObject({ before: pose.cloth, move: parseMove('S1+') });
  },
);

test('Enter, which presses Stop, does not stop it as a serve first', () => {
  activity.showHow();
  cloth.act({ type: 'serve' }, 0);
  expect(activity.showing.getState()).not.toBeNull();
});
