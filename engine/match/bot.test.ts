import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FLAT } from '../cloth/cloth.ts';
import { isSameMove, stepOf } from '../cloth/move.ts';
import { forAll } from '../cloth/testing/arbitraries.ts';
import { Dice, luckOf } from '../dice.ts';
import { shortestFolds } from '../puzzle/search.ts';
import { BOT_GRADES, planFor } from './bot.ts';
import { anySeed, anySettings } from './testing/anySettings.ts';
import { playWithBots } from './testing/botMatch.ts';
import { overSeeds, settingsFor, Table } from './testing/table.ts';

const anyGrades = fc.array(fc.constantFrom(...BOT_GRADES), { minLength: 5, maxLength: 5 });

const planOf = ({ match }, seat, seed = 1) => planFor(match, seat, 'cook', new Dice(luckOf(seed)));

test('bots finish matches of every variant, unhurried, and no action of theirs is refused', () => {
  const actionsSeen = new Set();
  forAll(fc.tuple(anySeed, anySettings, anyGrades), 80, ([seed, settings, grades]) => {
    const { match, deeds } = playWithBots(seed, settings, grades);
    const delays = deeds.map(({ delay }) => delay);
    expect(match.phase.name).toBe('over');
    expect(Math.min(...delays)).toBeGreaterThan(180);
    expect(Math.max(...delays)).toBeLessThan(14_000);
    for (const { action } of deeds) actionsSeen.add(action.type);
  });
  expect(actionsSeen).toEqual(new Set(['pick', 'move', 'undo', 'flatten', 'serve', 'giveUp']));
});

test('the same seed makes bots play the same match', () => {
  const play = (seed) => playWithBots(seed, settingsFor(4), [...BOT_GRADES]);
  expect(play(5)).toEqual(play(5));
  expect(play(5).deeds).not.toEqual(play(6).deeds);
});

describe('a bot', () => {
  test('picks only as the starter, and from every pile on offer', () => {
    const table = new Table(2);
    expect(planOf(table, 1 - table.starter)).toBeNull();
    const picks = overSeeds((seed) => planOf(table, table.starter, seed).action.pile);
    expect(picks).toEqual(['advanced', 'basic']);
  });

  test('does not look at the card before it turns', () => {
    expect(planOf(new Table(2).pick(), 0)).toBeNull();
  });

  test('rests once it has served or given up', () => {
    const table = new Table(4).deal().serve(0).giveUp(1);
    expect([0, 1, 2].map((seat) => planOf(table, seat)?.action.type)).toEqual([
      undefined,
      undefined,
      'move',
    ]);
  });

  test('keeps to par by more than one way, so that bots do not all fold alike', () => {
    const table = new Table(2).deal('advanced');
    const { order, par } = table.round.card;
    const firstFolds = Array.from({ length: 100 }, (_, seed) => planOf(table, 0, seed).action.move);
    const atPar = firstFolds.filter(
      (move) => shortestFolds(stepOf(FLAT, move).after, order)?.length === par - 1,
    );
    const countOf = (move) => atPar.filter((other) => isSameMove(move, other)).length;
    expect(atPar.length).toBeGreaterThan(75);
    expect(Math.max(...atPar.map(countOf))).toBeLessThan(0.65 * atPar.length);
  });

  test('serves a cloth that is right', () => {
    const table = new Table(2).deal().fill(0);
    expect(overSeeds((seed) => planOf(table, 0, seed).action.type)).toEqual(['serve']);
  });

  test('gives up when its folds no longer suffice', () => {
    const table = new Table(2, { foldLimit: { kind: 'overPar', folds: 0 } }).deal();
    table.fold(0, 'E1+').act({ type: 'flatten', seat: 0 });
    expect(overSeeds((seed) => planOf(table, 0, seed).action.type)).toEqual(['giveUp']);
  });
});
