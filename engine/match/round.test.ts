import { describe, expect, test } from 'vitest';
import { parseMove } from '../cloth/notation.ts';
import { nextTickAt } from './reducer.ts';
import { deadlineOf, foldLimitOf } from './round.ts';
import { STANDARD } from './settings.ts';
import { Table } from './testing/table.ts';

const serving = (seat) => ({ type: 'serve', seats: [seat] });
const folding = (seat) => ({ type: 'move', seat, move: parseMove('E1+') });

describe('dropping out of a round', () => {
  test('a player who gives up can no longer fold or serve, until the next round', () => {
    const table = new Table(3).deal().giveUp(1);
    expect(table.refusalOf(serving(1))).toBe('notFolding');
    expect(table.refusalOf(folding(1))).toBe('notFolding');
    expect(table.serve(0, 2).clear().deal().refusalOf(serving(1))).toBeNull();
  });

  test('a player who gives up counts as last', () => {
    const table = new Table(3).play('quits right right');
    expect(table.outcomes).toEqual(['gaveUp', 'right', 'right']);
    expect(table.stars).toEqual([2, 3, 3]);
  });

  test('a player out of time can no longer serve, and counts as last, even with a right cloth', () => {
    const table = new Table(3, { timeLimitSeconds: 10 }).deal().fill(0, 1).serve(0);
    expect(table.after(10_001).refusalOf(serving(1))).toBe('tooLate');
    expect(table.wait(0).outcomes).toEqual(['right', 'outOfTime', 'outOfTime']);
    expect(table.stars).toEqual([3, 2, 2]);
  });

  test('the round ends with tokens to spare when nobody is left who may serve', () => {
    const table = new Table(3).deal().giveUp(0).giveUp(1);
    expect(table.phase).toBe('folding');
    expect(table.serve(2).phase).toBe('check');
  });

  test('then everybody without a token loses a star', () => {
    expect(new Table(4).play('quits right - quits').stars).toEqual([2, 3, 2, 2]);
    expect(new Table(2).play('quits quits').stars).toEqual([2, 2]);
  });

  test('but a wrong holder spares them all', () => {
    expect(new Table(4).play('quits wrong - right').stars).toEqual([3, 2, 3, 3]);
  });
});

describe('last call', () => {
  test('is on by default', () => {
    expect(STANDARD.lastCall).toBe(true);
  });

  test('gives the others 30 s from the first serve, and later serves add nothing', () => {
    const table = new Table(4).deal().wait(600_000).serve(0).after(10_000).serve(1);
    expect(table.wait(19_999).phase).toBe('folding');
    expect(table.wait(1).outcomes).toEqual(['wrong', 'wrong', 'outOfTime', 'outOfTime']);
  });

  test('is also started by giving up', () => {
    const table = new Table(4).deal().after(4000).giveUp(2);
    const deadline = { kind: 'lastCall', at: table.now + 30_000 };
    table.after(1000).serve(0);
    expect(deadlineOf(table.match.settings, table.round)).toEqual(deadline);
  });

  test('can be turned off', () => {
    const table = new Table(4, { lastCall: false }).deal().serve(0).giveUp(1).wait(600_000);
    expect([table.phase, nextTickAt(table.match)]).toEqual(['folding', null]);
  });

  test('counts a serve exactly at its deadline, and none after', () => {
    const table = new Table(3).deal().serve(0).after(30_000);
    expect(table.refusalOf(serving(1), table.now + 0.1)).toBe('tooLate');
    expect(table.serve(1).holders).toEqual([0, 1]);
  });
});

describe('a time limit', () => {
  const timed = (timeLimitSeconds) => new Table(3, { timeLimitSeconds }).after(7000).deal();

  test('runs from the reveal, not from the pick', () => {
    const table = timed(20);
    expect(table.wait(19_999).phase).toBe('folding');
    expect(table.wait(1).phase).toBe('check');
  });

  test('counts a serve exactly at its deadline, and no fold after it', () => {
    const table = timed(20).after(20_000);
    expect(table.refusalOf(folding(0), table.now + 0.1)).toBe('tooLate');
    expect(table.serve(0).holders).toEqual([0]);
  });

  test.each([
    { serveAt: 5000, kind: 'lastCall', left: 30_000 },
    { serveAt: 50_000, kind: 'timeLimit', left: 10_000 },
  ])('and last call end the round at whichever is first: $kind', ({ serveAt, kind, left }) => {
    const { match, round, now } = timed(60).after(serveAt).serve(0);
    expect(deadlineOf(match.settings, round)).toEqual({ kind, at: now + left });
  });
});

describe('a fold limit', () => {
  const limited = (kind, folds) => new Table(2, { foldLimit: { kind, folds } }).deal();

  /** Folds and flattens until the match refuses. */
  function spendAllFolds(table) {
    while (table.refusalOf(folding(0)) === null && table.match.players[0].hand.folds < 99) {
      table.act(folding(0)).act({ type: 'flatten', seat: 0 });
    }
    return table.match.players[0].hand.folds;
  }

  test('may be a fixed number', () => {
    expect(spendAllFolds(limited('fixed', 7))).toBe(7);
  });

  test.each([0, 2])('may be par plus %d', (more) => {
    const table = limited('overPar', more);
    expect(spendAllFolds(table)).toBe(table.round.card.par + more);
  });

  test('is never below the par of the card', () => {
    const table = limited('fixed', 1);
    expect(foldLimitOf(table.match.settings, table.round)).toBe(table.round.card.par);
    expect(table.fill(0).serve(0).outcomes[0]).toBe('right');
  });

  test('refuses a fold past it, and leaves the player free to serve or give up', () => {
    const table = limited('overPar', 0);
    spendAllFolds(table);
    expect(table.refusalOf(folding(0))).toBe('foldLimit');
    expect(table.refusalOf(serving(0))).toBeNull();
    expect(table.refusalOf({ type: 'giveUp', seat: 0 })).toBeNull();
  });

  test('holds for each player and each round anew', () => {
    const table = limited('fixed', 6);
    spendAllFolds(table);
    expect(table.refusalOf(folding(1))).toBeNull();
    expect(table.serve(1).clear().deal().refusalOf(folding(0))).toBeNull();
  });

  test('does not count a slip', () => {
    const undoneAfter = (ms) =>
      limited('overPar', 0).fold(0, 'S1-').after(ms).act({ type: 'undo', seat: 0 });
    expect(undoneAfter(1500).fill(0).serve(0).outcomes[0]).toBe('right');
    expect(() => undoneAfter(1501).fill(0)).toThrow('foldLimit');
  });

  test('is absent from a standard match', () => {
    expect(spendAllFolds(new Table(2).deal())).toBe(99);
  });
});
