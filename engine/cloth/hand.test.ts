import { describe, expect, test } from 'vitest';
import { FLAT } from './cloth.ts';
import { FRESH_HAND, handAfter, handRefusal } from './hand.ts';
import { parseCloth, parseMove, parseMoves } from './notation.ts';
import { anySteps, forAll } from './testing/arbitraries.ts';

const UNDO = { type: 'undo' };
const FLATTEN = { type: 'flatten' };
const LATER = 60_000;

const moving = (move) => ({ type: 'move', move: parseMove(move) });
const handWith = (moves, hand = FRESH_HAND, at = 0) =>
  parseMoves(moves).reduce((before, move) => handAfter(before, { type: 'move', move }, at), hand);

describe('counting folds', () => {
  test('a move that bends flat hinges is one fold, however many layers it takes', () => {
    expect(handWith('E2+').folds).toBe(1);
    expect(handWith('E2+ S2+ E1-').folds).toBe(3);
    expect(handWith('E2+ W1+a1').folds).toBe(2);
  });

  test('a move that opens one hinge and bends another is a fold', () => {
    const hand = handWith('E1+ E1-b1 E1+c1');
    expect(hand.history.at(-1).step.opens).toBe(true);
    expect(hand.folds).toBe(hand.history.length);
  });

  test('opening a flap is free and gives no fold back', () => {
    expect(handWith('E1+ W0+a1')).toMatchObject({ cloth: FLAT, folds: 1 });
  });

  test('turning over is free', () => {
    expect(handWith('E1+ S4+ W0-').folds).toBe(1);
  });

  test('undo is free and gives no fold back', () => {
    const undone = handAfter(handWith('E1+ S1+'), UNDO, LATER);
    expect(undone).toMatchObject({ cloth: parseCloth('E1+'), folds: 2 });
  });

  test('flatten is free and gives no fold back, however soon', () => {
    expect(handAfter(handWith('E1+ S1+'), FLATTEN, 1)).toEqual({ ...FRESH_HAND, folds: 2 });
  });
});

describe('a slip', () => {
  test('is forgiven when the undo comes within 1.5 s of its fold', () => {
    const hand = handWith('E1+', FRESH_HAND, 7000);
    expect(handAfter(hand, UNDO, 8500).folds).toBe(0);
    expect(handAfter(hand, UNDO, 8501).folds).toBe(1);
  });

  test('is timed from the fold that is undone, not from the last action', () => {
    const hand = handAfter(handWith('S1+', handWith('E1+'), 5000), UNDO, 5100);
    expect(hand.folds).toBe(1);
    expect(handAfter(hand, UNDO, 5200).folds).toBe(1);
  });

  test('returns nothing for a move that was free', () => {
    expect(handAfter(handWith('E1+ E3+'), UNDO, 1).folds).toBe(1);
  });
});

test('undo takes back any moves, one by one, down to the flat cloth', () => {
  forAll(anySteps(), 200, (steps) => {
    const hands = [FRESH_HAND];
    for (const { move } of steps) hands.push(handAfter(hands.at(-1), { type: 'move', move }, 0));

    let hand = hands.pop();
    for (const earlier of hands.reverse()) {
      hand = handAfter(hand, UNDO, 0);
      expect(hand).toEqual(earlier);
    }
    expect(hand).toEqual(FRESH_HAND);
  });
});

describe('a hand refuses', () => {
  test('an illegal move', () => {
    expect(handRefusal(FRESH_HAND, moving('E0+'), Infinity)).toBe('illegalMove');
  });

  test('undo and flatten when nothing was done since the cloth was last flattened', () => {
    for (const hand of [FRESH_HAND, handAfter(handWith('E1+'), FLATTEN, 0)]) {
      expect(handRefusal(hand, UNDO, Infinity)).toBe('nothingToUndo');
      expect(handRefusal(hand, FLATTEN, Infinity)).toBe('nothingToUndo');
    }
  });

  test('a fold past the limit, but none of the free actions', () => {
    const hand = handWith('E1+');
    expect(handRefusal(hand, moving('S1+'), 2)).toBeNull();
    expect(handRefusal(hand, moving('S1+'), 1)).toBe('foldLimit');
    for (const free of [moving('W0+a1'), moving('E3+'), UNDO, FLATTEN]) {
      expect(handRefusal(hand, free, 1)).toBeNull();
    }
  });
});
