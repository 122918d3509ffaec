import { describe, expect, test } from 'vitest';
import { visible } from '../cloth/cloth.ts';
import { parseMove } from '../cloth/notation.ts';
import { overSeeds, Table } from './testing/table.ts';

const folding = (seat) => ({ type: 'move', seat, move: parseMove('E1+') });

describe('serving', () => {
  test('takes a token', () => {
    const table = new Table(3).deal().after(700).serve(1);
    expect(table.round.serves).toEqual([{ seat: 1, at: table.now }]);
  });

  test('is final, and locks that cloth alone', () => {
    const table = new Table(3).deal().fold(1, 'S1+').serve(1);
    const second = { type: 'serve', seats: [1] };
    const others = ['undo', 'flatten', 'giveUp'].map((type) => ({ type, seat: 1 }));
    for (const action of [folding(1), second, ...others]) {
      expect(table.refusalOf(action)).toBe('notFolding');
    }
    expect(table.refusalOf(folding(0))).toBeNull();
  });

  test('is never done for a player, even when the cloth is right', () => {
    const table = new Table(2).deal().fill(0).wait(600_000);
    expect(visible(table.match.players[0].hand.cloth)).toBe(table.round.card.order);
    expect([table.phase, table.holders]).toEqual(['folding', []]);
  });

  test('looks the same for a right cloth and a wrong one until the check', () => {
    const right = new Table(3).deal().fill(0).serve(0);
    const wrong = new Table(3).deal().serve(0);
    expect(wrong.match.phase).toEqual(right.match.phase);
    expect(wrong.stars).toEqual(right.stars);
  });

  test('is ranked by time, not by seat', () => {
    const table = new Table(4).deal().serve(3).after(0.25).serve(0).after(0.25).serve(2);
    expect(table.holders).toEqual([3, 0, 2]);
  });

  test('is ranked by time, not by when it is reported', () => {
    const table = new Table(4).deal().after(900).serve(0).after(-5).serve(2);
    expect(table.holders).toEqual([2, 0]);
  });

  test('at the very same instant goes by lots, even for the last token', () => {
    const holders = (seed) => new Table(3, {}, seed).deal().serve(1).after(1).serve(0, 2).holders;
    expect(overSeeds((seed) => holders(seed).join())).toEqual(['1,0', '1,2']);
  });

  test('in a tie draws the same lots however the seats are listed', () => {
    const holders = (seed, seats) =>
      new Table(4, {}, seed)
        .deal()
        .serve(...seats)
        .holders.join();
    expect(overSeeds((seed) => holders(seed, [0, 1, 2]) === holders(seed, [2, 0, 1]))).toEqual([
      true,
    ]);
  });

  test('in a tie gives nobody a second token', () => {
    expect(new Table(5).deal().serve(1).serve(1, 3, 3).holders).toEqual([1, 3]);
  });

  test('the last token ends the round that very moment', () => {
    const table = new Table(3).deal().serve(0);
    expect(table.phase).toBe('folding');
    expect(table.serve(1).phase).toBe('check');
    expect(table.refusalOf({ type: 'serve', seats: [2] })).toBe('wrongPhase');
  });
});
