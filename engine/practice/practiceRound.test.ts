import { expect, test } from 'vitest';
import { parseMove } from '../cloth/notation.ts';
import { ANY_FOLD } from '../puzzle/search.ts';
import { journey } from './journey.ts';
import { hintOf, newPracticeRound, prizeFor, reducePractice } from './practiceRound.ts';

const [CARD] = journey().cards;
const DEALT = newPracticeRound(CARD, 1000);
const SERVE = { type: 'serve' };
const WRONG_FOLD = { type: 'move', move: parseMove('E1+') };
const SOLUTION = CARD.solution.map((move) => ({ type: 'move', move }));

const after = (actions, at = 1000, round = DEALT) =>
  actions.reduce((before, action) => reducePractice(before, action, at), round);

test('the medal goes by the time from the deal, unless play is untimed', () => {
  const slow = after([...SOLUTION, SERVE], 21_000);
  expect(prizeFor(slow, false)).toEqual({ medal: 'par', ms: 20_000 });
  expect(prizeFor(slow, true)).toEqual({ medal: 'fast', ms: null });
  expect(prizeFor(after(SOLUTION), false)).toBeNull();
});

test.each(['askForHint', 'seeSolution'])('%s leaves only the first medal', (type) => {
  expect(prizeFor(after([{ type }, ...SOLUTION, SERVE]), false).medal).toBe('filled');
});

test('after a wrong serve the player folds on, for the first medal', () => {
  const wrong = after([WRONG_FOLD, SERVE]);
  expect([wrong.status, prizeFor(wrong, false)]).toEqual(['servedWrong', null]);
  const mended = after([{ type: 'undo' }, ...SOLUTION, SERVE], 1000, wrong);
  expect([mended.hand.folds, prizeFor(mended, false).medal]).toEqual([CARD.par, 'filled']);
});

test('a flat cloth, a second serve and a fold after the end change nothing', () => {
  const [wrong, filled] = [after([WRONG_FOLD, SERVE]), after([...SOLUTION, SERVE])];
  expect(after([SERVE])).toBe(DEALT);
  expect(after([SERVE], 1000, wrong)).toBe(wrong);
  expect(after([WRONG_FOLD], 1000, filled)).toBe(filled);
});

test('a hint stays through its undos, and is gone after a fold', () => {
  const astray = after([SOLUTION[0], WRONG_FOLD]);
  expect(hintOf(astray, ANY_FOLD)).toBeNull();
  const hinted = after([{ type: 'askForHint' }, { type: 'undo' }], 1000, astray);
  const hint = hintOf(hinted, ANY_FOLD);
  expect([hint.type, hinted.hintLevel]).toEqual(['fold', 'crease']);
  expect(hintOf(after([{ type: 'move', move: hint.move }], 1000, hinted), ANY_FOLD)).toBeNull();
});

test('a cloth that was only turned over cannot be served', () => {
  const turned = after([{ type: 'move', move: parseMove('E4+') }]);
  expect(after([SERVE], 1000, turned)).toBe(turned);
});
