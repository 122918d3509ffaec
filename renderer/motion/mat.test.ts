import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extentOf, FLAT } from '../../engine/cloth/cloth.ts';
import { forAll } from '../../engine/cloth/testing/arbitraries.ts';
import { everyStep } from '../../engine/cloth/testing/everyStep.ts';
import { FreeHands } from '../input/testing/freeHands.ts';
import { FLAT_POSE } from './swing.ts';

test.each([
  ['stays where a fold leaves it', 'E1+ S1+', { x: 1, y: 1 }],
  ['turns over on the spot', 'E2+ E2+', { x: 2, y: 0 }],
  ['slides back where an overhang would leave the mat', 'E3+', { x: 1, y: 0 }],
  ['opens back to where it was', 'E1+ W0+a1', { x: 0, y: 0 }],
])('the cloth %s', (_, moves, place) => {
  expect(new FreeHands(moves).mat.pose.place).toEqual(place);
});

test('flatten opens the creases one after another', () => {
  const hands = new FreeHands('E1+ S1- W2+ N2+ W1- N1+');
  const { animator } = hands.mat;
  animator.advance(2000);
  hands.act({ type: 'flatten' });

  const shown = new Set();
  for (; animator.isMoving; animator.advance(4))
    if (animator.figure.angle > 0) shown.add(animator.figure.swing.step);
  expect([...shown].map(({ opens, closes }) => opens && !closes)).toEqual(Array(6).fill(true));
  expect(hands.mat.pose).toEqual(FLAT_POSE);
  expect(animator.figure.swing.step.before).toEqual(FLAT);
});

test('whatever is done, however fast, the picture comes to rest as the hand’s cloth, on the mat', () => {
  const anyDeed = fc.record({
    kind: fc.constantFrom('move', 'move', 'move', 'hold', 'hold', 'undo', 'flatten'),
    choice: fc.nat(),
    pause: fc.constantFrom(0, 10, 80, 600),
  });
  forAll(fc.array(anyDeed, { maxLength: 16, size: 'max' }), 400, (deeds) => {
    const hands = new FreeHands();
    const { mat } = hands;
    for (const { kind, choice, pause } of deeds) {
      const steps = everyStep(hands.hand.cloth);
      const step = steps[choice % steps.length];
      if (kind === 'hold') mat.hold({ step, slide: { x: 0, y: 0 }, angle: 1, commits: true });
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
