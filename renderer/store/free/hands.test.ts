import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { visible } from '../../../engine/cloth/cloth.ts';
import { parseMove, parseOrder } from '../../../engine/cloth/notation.ts';
import { Drag } from '../../input/drag.ts';
import { gripAt } from '../../input/gesture.ts';
import { ORIGIN } from '../../layout/geometry.ts';
import { MAT_TILES, matFrame, toPixels } from '../../layout/mat.ts';
import { seenCentre } from '../../motion/swing.ts';
import { guide, freeFoldHands as hands, showHow } from './hands.ts';
import { pick, usePicks } from './picks.ts';

vi.mock('../../platform/frames.ts', () => ({ inNextFrame: (_, task) => setTimeout(task, 16) }));
vi.mock('../devices.ts', () => ({ useDevices: { getState: () => ({ lastUsed: 'mouse' }) } }));

const ORDER = parseOrder('b2 d4');
const FRAME = matFrame(ORIGIN, MAT_TILES);
/** Moments all through the first two folds: reaching, pressing, dragging and between. */
const MOMENTS = Array.from({ length: 16 }, (_, index) => 250 * index);

const history = () => hands.hand.getState().history;
const fold = (move) => hands.act({ type: 'move', move: parseMove(move) }, performance.now());

beforeEach(() => {
  vi.useFakeTimers();
  hands.act({ type: 'flatten' }, 0);
  pick(ORDER);
});
afterEach(() => vi.useRealTimers());

test.each(['b2 d4', 'd1 d2', 'a1 b1 a3 b3 a4 b4'])(
  '%s is shown at par, from any cloth',
  async (order) => {
    for (const move of ['E1-', 'W2-', 'S1-', 'N2-']) fold(move);
    pick(parseOrder(order));
    showHow();
    await vi.runAllTimersAsync();
    expect(visible(hands.hand.getState().cloth)).toBe(parseOrder(order));
    expect(history()).toHaveLength(usePicks.getState().card.par);
    expect(guide.showing.getState()).toBeNull();
  },
);

test('it goes on from a good beginning, and begins anew on a finished cloth', async () => {
  fold('S1+');
  const [begun] = history();
  showHow();
  await vi.runAllTimersAsync();
  expect(history()[0]).toBe(begun);
  showHow();
  expect(history()).toEqual([]);
});

test('asking twice makes one hand, not two', async () => {
  showHow();
  await vi.advanceTimersByTimeAsync(1000);
  showHow();
  await vi.runAllTimersAsync();
  expect([visible(hands.hand.getState().cloth), history().length]).toEqual([ORDER, 5]);
});

test.each([
  ['a button', () => fold('N1+')],
  ['another pick', () => pick(parseOrder('a1'))],
])('%s stops it at any moment, with no flap left in the air', async (_, cutIn) => {
  for (const ms of MOMENTS) {
    hands.act({ type: 'flatten' }, 0);
    showHow();
    await vi.advanceTimersByTimeAsync(ms);
    cutIn();
    const left = history();
    expect([guide.showing.getState(), hands.mat.preview]).toEqual([null, null]);
    await vi.runAllTimersAsync();
    expect(history()).toBe(left);
  }
});

test.each(MOMENTS)(
  'a drag that begins after %i ms keeps its flap and makes its fold',
  async (ms) => {
    showHow();
    await vi.advanceTimersByTimeAsync(ms);
    const { pose } = hands.mat;
    const from = seenCentre(pose, ORIGIN);
    const to = toPixels(FRAME, { x: from.x, y: from.y + 1 });
    const drag = new Drag({ frame: FRAME, hands }, gripAt(pose, from, true), performance.now());
    drag.move(to, performance.now());
    const { step } = hands.mat.preview;

    await vi.runAllTimersAsync();
    expect(hands.mat.preview.step).toBe(step);
    drag.release(to, performance.now());
    expect(history().at(-1).step).toMatchObject({ before: pose.cloth, move: parseMove('S1+') });
  },
);

test('Enter, which presses Stop, does not stop it as a serve first', () => {
  showHow();
  hands.act({ type: 'serve' }, 0);
  expect(guide.showing.getState()).not.toBeNull();
});
