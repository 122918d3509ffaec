import { expect, test } from 'vitest';
import { parseMoves } from '../../../engine/cloth/notation.ts';
import { journey } from '../../../engine/practice/journey.ts';
import { medalOn } from '../../../engine/practice/progress.ts';
import { ANY_FOLD } from '../../../engine/puzzle/search.ts';
import { fakeSurroundings, foldAndServe } from './testing/surroundings.ts';
import { Trip } from './trip.ts';

function setOut(isUntimed = false) {
  const around = fakeSurroundings(isUntimed);
  const trip = new Trip(0, () => {}, around);
  const medal = () => medalOn(around.progress(), journey().cards[0]);
  return { trip, desk: trip.desk, medal, now: around.clock.now() };
}

test('a hint leaves only the first medal, and a fresh start makes up for it', () => {
  const { trip, desk, medal, now } = setOut();
  desk.askForHint();
  foldAndServe(desk, now);
  expect(medal()).toBe('filled');
  trip.goTo(0);
  foldAndServe(desk, now + 20_000);
  expect([medal(), trip.prize]).toEqual(['par', { medal: 'par', ms: 20_000 }]);
});

test('after a wrong serve the player folds on, for the first medal', () => {
  const { desk, medal, now } = setOut();
  foldAndServe(desk, now, parseMoves('E1+'));
  expect([desk.state, medal()]).toEqual(['servedWrong', undefined]);
  desk.act({ type: 'undo' }, now);
  foldAndServe(desk, now);
  expect([desk.hand.getState().folds, medal()]).toEqual([desk.card.par, 'filled']);
});

test('in untimed play, par wins every medal', () => {
  const { desk, medal, now } = setOut(true);
  foldAndServe(desk, now + 600_000);
  expect(medal()).toBe('fast');
});

test('a hint stays through its undos, and is gone after a fold', () => {
  const { desk, now } = setOut();
  const [first] = desk.card.solution;
  desk.act({ type: 'move', move: first }, now);
  desk.act({ type: 'move', move: parseMoves('E1+')[0] }, now);
  expect(desk.hint(ANY_FOLD)).toBeNull();
  desk.askForHint();
  desk.act({ type: 'undo' }, now);
  const hint = desk.hint(ANY_FOLD);
  expect([hint.type, desk.hintLevel]).toEqual(['fold', 'crease']);
  desk.act({ type: 'move', move: hint.move }, now);
  expect(desk.hint(ANY_FOLD)).toBeNull();
});
