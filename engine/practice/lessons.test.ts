import { expect, test } from 'vitest';
import { extentOf, FLAT, visible } from '../cloth/cloth.ts';
import { stepOf } from '../cloth/move.ts';
import { hasAll } from '../cloth/tiles.ts';
import { oneButtonFolds } from '../puzzle/oneButton.ts';
import { ideaOf } from './ideas.ts';
import { exercisesOf, LESSONS } from './lessons.ts';

/** After each step of a lesson's first exercise: is all of the order in sight? */
function sightsIn(lesson) {
  const [{ card, steps }] = exercisesOf(lesson);
  let cloth = FLAT;
  const sights = steps.map(({ move }) => {
    expect(oneButtonFolds(extentOf(cloth))).toContainEqual(move);
    cloth = stepOf(cloth, move).after;
    return hasAll(visible(cloth), card.order);
  });
  expect([visible(cloth), steps.length]).toEqual([card.order, card.par]);
  return sights;
}

test('the first two lessons keep the order in sight, at par and with one button', () => {
  expect([...sightsIn('basics'), ...sightsIn('oneCell')]).not.toContain(false);
});

test('the diagonal move sends dishes away, and brings them back with its last fold', () => {
  expect(sightsIn('diagonal')).toEqual([false, false, true]);
  expect(exercisesOf('diagonal')[0].card.deck).toBe('advanced');
});

test.each(LESSONS.slice(1))('the try in %s is another order of the same idea', (lesson) => {
  const [shown, tried] = exercisesOf(lesson);
  expect(tried.steps).toBeNull();
  expect(tried.card.order).not.toBe(shown.card.order);
  expect(ideaOf(tried.card.order)).toBe(ideaOf(shown.card.order));
});
