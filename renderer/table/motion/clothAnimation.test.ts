import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extentOf, FLAT } from '../../../engine/cloth/cloth.ts';
import { FRESH_HAND } from '../../../engine/cloth/hand.ts';
import { stepOf } from '../../../engine/cloth/move.ts';
import { parseMove, parseMoves } from '../../../engine/cloth/notation.ts';
import { forAll } from '../../../engine/cloth/testing/arbitraries.ts';
import { everyStep } from '../../../engine/cloth/testing/everyStep.ts';
import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { TestCloth } from '../../input/testing/testCloth.ts';
import { FLAT_POSE } from './transition.ts';

const RUNS = IS_FULL_RUN ? 400 : 100;
const HELD = { slide: { x: 0, y: 0 }, speed: 0, grip: 0.5, commits: true };

test.each([
  ['stays where a fold leaves it', 'E1+ S1+', { x: 1, y: 1 }],
  ['turns over on the spot', 'E2+ E2+', { x: 2, y: 0 }],
  ['slides back where an overhang would leave the mat', 'E3+', { x: 1, y: 0 }],
  ['opens back to where it was', 'E1+ W0+a1', { x: 0, y: 0 }],
])('the cloth %s', (_, moves, place) => {
  expect(new TestCloth(moves).animation.pose.place).toEqual(place);
});

test('flatten opens the creases one after another, and the flat cloth ripples', () => {
  const controller = new TestCloth('E1+ S1- W2+ N2+ W1- N1+');
  const { animator } = controller.animation;
  animator.advance(2000);
  controller.act({ type: 'flatten' });

  const shown = new Set();
  for (; animator.state.ripple === 0 && animator.isMoving; animator.advance(1))
    shown.add(animator.state.transition.step);
  expect([...shown].slice(0, 6).map(({ opens, closes }) => opens && !closes)).toEqual(
    Array(6).fill(true),
  );
  expect(animator.state.ripple).toBeGreaterThan(0);
  expect(controller.animation.pose).toEqual(FLAT_POSE);
  expect(animator.state.transition.step.before).toEqual(FLAT);
});

test('any cloth is flat within 400 ms, even with folds still in the air', () => {
  forAll(fc.array(fc.nat(), { minLength: 1, maxLength: 12, size: 'max' }), RUNS, (choices) => {
    const controller = new TestCloth();
    for (const choice of choices) {
      const steps = everyStep(controller.hand.cloth);
      controller.act({ type: 'move', move: steps[choice % steps.length].move });
      controller.now += choice % 3 === 0 ? 1000 : 0;
    }
    controller.act({ type: 'flatten' });
    controller.animation.animator.advance(400);
    const { angle, transition } = controller.animation.animator.state;
    expect([angle, transition.step.before]).toEqual([0, FLAT]);
  });
});

describe('motion is the same', () => {
  const step = stepOf(FLAT, parseMove('E1+'));
  const holdAt = (angle) => (controller) =>
    controller.animation.hold({ ...HELD, step, angle, speed: 14 });
  const fold = (move) => (controller) => controller.act({ type: 'move', move: parseMove(move) });
  const INPUTS = [
    [3, (controller) => controller.animation.brush({ x: 0, y: 0 })],
    [41, holdAt(0.6)],
    [77, holdAt(1.5)],
    [118, fold('E1+')],
    [209, fold('S2-')],
    [391, (controller) => controller.act({ type: 'flatten' })],
  ];
  const SAMPLE_TIMES = [100, 170, 300, 450, 560, 900];

  /** The state at each of the sample times, with other frames drawn at this interval. */
  const statesWith = (frameMs) => {
    const controller = new TestCloth();
    const states = [];
    const frames = Array.from({ length: Math.floor(900 / frameMs) }, (_, frame) => [
      (frame + 1) * frameMs,
      () => controller.animation.catchUp(),
    ]);
    const takeSample = () => {
      controller.animation.catchUp();
      states.push(controller.animation.animator.state);
    };
    const events = [...INPUTS, ...frames, ...SAMPLE_TIMES.map((at) => [at + 0.5, takeSample])];
    for (const [at, happen] of events.sort(([a], [b]) => a - b)) {
      controller.now = at;
      happen(controller);
    }
    return states;
  };

  test.each([
    ['at 30 frames a second', 1000 / 30],
    ['at 144', 1000 / 144],
    ['with no frames at all', Infinity],
  ])('%s as at 60', (_, frameMs) => {
    const states = statesWith(frameMs);
    expect(states).toEqual(statesWith(1000 / 60));
    expect(states.every(({ angle, ripple }) => angle > 0 || ripple > 0)).toBe(true);
  });

  test('after a stall of a day as after frames all along', () => {
    const [stalled, drawn] = [86_400_000, 16].map((frameMs) => {
      const controller = new TestCloth('E1+ S1-');
      do {
        controller.now += frameMs;
        controller.animation.catchUp();
      } while (controller.animation.animator.isMoving);
      return controller.animation.animator.state;
    });
    expect(stalled).toEqual(drawn);
  });
});

// The second is the very fold that the animation would have opened last.
test.each(['E1+', 'E2+'])(
  'a cloth that unfolds as a demonstration is flat by the rules, and gives way to %s at once',
  (move) => {
    const controller = new TestCloth();
    const { animation } = controller;
    animation.unfoldSlowly(parseMoves('E2+ S2+ E1+ S1+'), 0.5, 500);
    const angleAt = (now) => {
      controller.now = now;
      animation.catchUp();
      return animation.animator.state.angle;
    };
    expect([angleAt(500) < Math.PI, angleAt(800) < Math.PI]).toEqual([false, true]);
    expect(extentOf(animation.animator.state.transition.step.after)).toEqual({ x: 1, y: 1 });
    expect(animation.pose).toBe(FLAT_POSE);

    const step = stepOf(FLAT, parseMove(move));
    animation.hold({ ...HELD, step, angle: 1 });
    animation.animator.advance(130);
    expect(animation.animator.state.transition.step).toEqual(step);
  },
);

test('whatever is done, however fast, the picture comes to rest as the hand’s cloth, on the mat', () => {
  const anyInput = fc.record({
    kind: fc.constantFrom('move', 'move', 'move', 'hold', 'hold', 'undo', 'flatten'),
    choice: fc.nat(),
    pause: fc.constantFrom(0, 10, 80, 600),
  });
  forAll(fc.array(anyInput, { maxLength: 16, size: 'max' }), RUNS, (inputs) => {
    const controller = new TestCloth();
    const { animation } = controller;
    for (const { kind, choice, pause } of inputs) {
      const steps = everyStep(controller.hand.cloth);
      const step = steps[choice % steps.length];
      if (kind === 'hold') animation.hold({ ...HELD, step, angle: 1 });
      else controller.act({ type: kind, move: step.move });
      animation.animator.advance(pause);
    }
    animation.letGo();
    while (animation.animator.isMoving) animation.animator.advance(100);

    const { step, from } = animation.animator.state.transition;
    expect(animation.pose.cloth).toEqual(controller.hand.cloth);
    expect({ cloth: step.before, place: from }).toEqual(animation.pose);
    for (const axis of ['x', 'y']) {
      expect(from[axis]).toBeGreaterThanOrEqual(0);
      expect(from[axis] + extentOf(step.before)[axis]).toBeLessThanOrEqual(4);
    }
  });
});

test('creases stay when the cloth is flattened, and go when it is laid afresh', () => {
  const controller = new TestCloth('E1+ S2+');
  controller.act({ type: 'flatten' });
  expect(controller.animation.creases).toEqual({ x: [0], y: [1] });
  controller.animation.follow(FRESH_HAND);
  expect(controller.animation.creases).toEqual({ x: [], y: [] });
});
