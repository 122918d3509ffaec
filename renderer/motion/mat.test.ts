import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extentOf, FLAT } from '../../engine/cloth/cloth.ts';
import { stepOf } from '../../engine/cloth/move.ts';
import { parseMove, parseMoves } from '../../engine/cloth/notation.ts';
import { forAll } from '../../engine/cloth/testing/arbitraries.ts';
import { everyStep } from '../../engine/cloth/testing/everyStep.ts';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { FreeHands } from '../input/testing/freeHands.ts';
import { FLAT_POSE } from './swing.ts';

const RUNS = IS_FULL_RUN ? 400 : 100;
const HELD = { slide: { x: 0, y: 0 }, speed: 0, grip: 0.5, commits: true };

test.each([
  ['stays where a fold leaves it', 'E1+ S1+', { x: 1, y: 1 }],
  ['turns over on the spot', 'E2+ E2+', { x: 2, y: 0 }],
  ['slides back where an overhang would leave the mat', 'E3+', { x: 1, y: 0 }],
  ['opens back to where it was', 'E1+ W0+a1', { x: 0, y: 0 }],
])('the cloth %s', (_, moves, place) => {
  expect(new FreeHands(moves).mat.pose.place).toEqual(place);
});

test('flatten opens the creases one after another, and the flat cloth ripples', () => {
  const hands = new FreeHands('E1+ S1- W2+ N2+ W1- N1+');
  const { animator } = hands.mat;
  animator.advance(2000);
  hands.act({ type: 'flatten' });

  const shown = new Set();
  for (; animator.figure.ripple === 0 && animator.isMoving; animator.advance(1))
    shown.add(animator.figure.swing.step);
  expect([...shown].slice(0, 6).map(({ opens, closes }) => opens && !closes)).toEqual(
    Array(6).fill(true),
  );
  expect(animator.figure.ripple).toBeGreaterThan(0);
  expect(hands.mat.pose).toEqual(FLAT_POSE);
  expect(animator.figure.swing.step.before).toEqual(FLAT);
});

test('any cloth is flat within 400 ms, even with folds still in the air', () => {
  forAll(fc.array(fc.nat(), { minLength: 1, maxLength: 12, size: 'max' }), RUNS, (choices) => {
    const hands = new FreeHands();
    for (const choice of choices) {
      const steps = everyStep(hands.hand.cloth);
      hands.act({ type: 'move', move: steps[choice % steps.length].move });
      hands.now += choice % 3 === 0 ? 1000 : 0;
    }
    hands.act({ type: 'flatten' });
    hands.mat.animator.advance(400);
    const { angle, swing } = hands.mat.animator.figure;
    expect([angle, swing.step.before]).toEqual([0, FLAT]);
  });
});

describe('motion is the same', () => {
  const step = stepOf(FLAT, parseMove('E1+'));
  const holdAt = (angle) => (hands) => hands.mat.hold({ ...HELD, step, angle, speed: 14 });
  const fold = (move) => (hands) => hands.act({ type: 'move', move: parseMove(move) });
  const INPUTS = [
    [3, (hands) => hands.mat.brush({ x: 0, y: 0 })],
    [41, holdAt(0.6)],
    [77, holdAt(1.5)],
    [118, fold('E1+')],
    [209, fold('S2-')],
    [391, (hands) => hands.act({ type: 'flatten' })],
  ];
  const SAMPLE_TIMES = [100, 170, 300, 450, 560, 900];

  /** The state at each of the sample times, with other frames drawn at this interval. */
  const figuresWith = (frameMs) => {
    const hands = new FreeHands();
    const figures = [];
    const frames = Array.from({ length: Math.floor(900 / frameMs) }, (_, frame) => [
      (frame + 1) * frameMs,
      () => hands.mat.catchUp(),
    ]);
    const takeSample = () => {
      hands.mat.catchUp();
      figures.push(hands.mat.animator.figure);
    };
    const events = [...INPUTS, ...frames, ...SAMPLE_TIMES.map((at) => [at + 0.5, takeSample])];
    for (const [at, happen] of events.sort(([a], [b]) => a - b)) {
      hands.now = at;
      happen(hands);
    }
    return figures;
  };

  test.each([
    ['at 30 frames a second', 1000 / 30],
    ['at 144', 1000 / 144],
    ['with no frames at all', Infinity],
  ])('%s as at 60', (_, frameMs) => {
    const figures = figuresWith(frameMs);
    expect(figures).toEqual(figuresWith(1000 / 60));
    expect(figures.every(({ angle, ripple }) => angle > 0 || ripple > 0)).toBe(true);
  });

  test('after a stall of a day as after frames all along', () => {
    const [stalled, drawn] = [86_400_000, 16].map((frameMs) => {
      const hands = new FreeHands('E1+ S1-');
      do {
        hands.now += frameMs;
        hands.mat.catchUp();
      } while (hands.mat.animator.isMoving);
      return hands.mat.animator.figure;
    });
    expect(stalled).toEqual(drawn);
  });
});

// The second is the very fold that the animation would have opened last.
test.each(['E1+', 'E2+'])(
  'a cloth that unfolds as a demonstration is flat by the rules, and gives way to %s at once',
  (move) => {
    const hands = new FreeHands();
    const { mat } = hands;
    mat.unfoldForShow(parseMoves('E2+ S2+ E1+ S1+'), 0.5, 500);
    const angleAt = (now) => {
      hands.now = now;
      mat.catchUp();
      return mat.animator.figure.angle;
    };
    expect([angleAt(500) < Math.PI, angleAt(800) < Math.PI]).toEqual([false, true]);
    expect(extentOf(mat.animator.figure.swing.step.after)).toEqual({ x: 1, y: 1 });
    expect(mat.pose).toBe(FLAT_POSE);

    const step = stepOf(FLAT, parseMove(move));
    mat.hold({ ...HELD, step, angle: 1 });
    mat.animator.advance(130);
    expect(mat.animator.figure.swing.step).toEqual(step);
  },
);

test('whatever is done, however fast, the picture comes to rest as the hand’s cloth, on the mat', () => {
  const anyInput = fc.record({
    kind: fc.constantFrom('move', 'move', 'move', 'hold', 'hold', 'undo', 'flatten'),
    choice: fc.nat(),
    pause: fc.constantFrom(0, 10, 80, 600),
  });
  forAll(fc.array(anyInput, { maxLength: 16, size: 'max' }), RUNS, (inputs) => {
    const hands = new FreeHands();
    const { mat } = hands;
    for (const { kind, choice, pause } of inputs) {
      const steps = everyStep(hands.hand.cloth);
      const step = steps[choice % steps.length];
      if (kind === 'hold') mat.hold({ ...HELD, step, angle: 1 });
      else hands.act({ type: kind, move: step.move });
      mat.animator.advance(pause);
    }
    mat.letGo();
    while (mat.animator.isMoving) mat.animator.advance(100);

    const { step, from } = mat.animator.figure.swing;
    expect(mat.pose.cloth).toEqual(hands.hand.cloth);
    expect({ cloth: step.before, place: from }).toEqual(mat.pose);
    for (const axis of ['x', 'y']) {
      expect(from[axis]).toBeGreaterThanOrEqual(0);
      expect(from[axis] + extentOf(step.before)[axis]).toBeLessThanOrEqual(4);
    }
  });
});
