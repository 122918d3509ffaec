import { describe, expect, test } from 'vitest';
import { parseOrder, tileNames } from '../cloth/notation.ts';
import { solve } from '../puzzle/orders.ts';
import { Table } from './testing/table.ts';

function verdictOn(order, moves) {
  const table = new Table(2);
  table.match = { ...table.match, piles: [{ name: 'basic', cards: [solve(parseOrder(order))] }] };
  const [{ outcome, extra, missing }] = table.deal().fold(0, moves).serve(0).check.verdicts;
  return { outcome, extra: tileNames(extra).join(' '), missing: tileNames(missing).join(' ') };
}

describe('a served cloth', () => {
  test('is right when it shows just the ordered dishes, in any positions', () => {
    const right = { outcome: 'right', extra: '', missing: '' };
    expect(verdictOn('c3 c4 d3 d4', 'E2- S2-')).toEqual(right);
    expect(verdictOn('c3 c4 d3 d4', 'E2+ S2+ E2+')).toEqual(right);
  });

  test('is wrong with a dish too many', () => {
    expect(verdictOn('d3 d4', 'E2- S2-')).toEqual({
      outcome: 'wrong',
      extra: 'c3 c4',
      missing: '',
    });
  });

  test('is wrong with a dish too few', () => {
    expect(verdictOn('d3 d4', 'E2- S2- E1- S1-')).toEqual({
      outcome: 'wrong',
      extra: '',
      missing: 'd3',
    });
  });

  test('is never judged by its underside', () => {
    expect(verdictOn('c3 c4 d3 d4', 'E2+ S2+').outcome).toBe('wrong');
  });
});

describe('the check', () => {
  test('takes a star from the player without a token when all holders are right', () => {
    const table = new Table(3).play('right - right');
    expect(table.outcomes).toEqual(['right', 'noToken', 'right']);
    expect(table.stars).toEqual([3, 2, 3]);
  });

  test('looks only at the cloths of holders', () => {
    expect(new Table(2).deal().fill(0, 1).serve(1).stars).toEqual([2, 3]);
  });

  test('takes a star from each wrong holder, and then none from the player without a token', () => {
    const table = new Table(4).play('wrong right - wrong');
    expect(table.outcomes).toEqual(['wrong', 'right', 'noToken', 'wrong']);
    expect(table.stars).toEqual([2, 3, 3, 2]);
  });

  test('takes no second star from a holder who is both the slowest and wrong', () => {
    const table = new Table(3).play('right quits wrong');
    expect(table.check.verdicts.map(({ starChange }) => starChange)).toEqual([0, 0, -1]);
    expect(table.wait(600_000).clear().stars).toEqual([3, 3, 2]);
  });

  test('times each serve from the reveal', () => {
    const { check } = new Table(3).after(5000).deal().after(1200).serve(2).after(300).serve(0);
    expect(check.verdicts.map(({ serveTime }) => serveTime)).toEqual([1500, null, 1200]);
  });
});
