import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { turnOver } from '../cloth/move.ts';
import { forAll } from '../cloth/testing/arbitraries.ts';
import { Dice, luckOf } from '../dice.ts';
import { LONGEST_LOG } from '../formats/cutOffMatch.ts';
import { foldsFrom, surfaceOf } from '../puzzle/surface.ts';
import { scoresOfPeople } from './points.ts';
import { newMatch, reduce } from './reducer.ts';
import { seatsFolding } from './round.ts';
import { shortenedLog } from './shortenedLog.ts';
import { anySeed, anySettings } from './testing/anySettings.ts';
import { Table } from './testing/table.ts';

/** Every check of a log, each action of which must count, as in a saved match. */
function checksOf(seed, settings, log) {
  let match = newMatch(seed, settings);
  return log.flatMap((action) => {
    const before = match;
    match = reduce(before, action);
    assert.notEqual(match, before, `${JSON.stringify(action)} was refused`);
    if (match.phase.name !== 'check' || before.phase.name === 'check') return [];
    const players = match.players.map(({ stars, out, hand }) => [stars, out, hand.cloth]);
    return [{ phase: match.phase, luck: match.luck, players }];
  });
}

/** Something that a restless player does, or that is done to their seat. */
function anyAction(table, seat, dice) {
  const { hand, controller } = table.match.players[seat];
  const folds = [...foldsFrom(surfaceOf(hand.cloth))].map(({ move }) => move);
  const to = controller === 'person' ? 'bot' : 'person';
  return dice.pick([
    { type: 'move', seat, move: dice.pick([...folds, turnOver(hand.cloth)]) },
    { type: 'move', seat, move: turnOver(hand.cloth) },
    { type: 'undo', seat },
    { type: 'flatten', seat },
    { type: 'handOver', seat, to, restoresHand: to === 'person' && dice.chance(0.7) },
  ]);
}

function restlessMatch(seed, settings) {
  const dice = new Dice(luckOf(seed, 1));
  const table = new Table(settings.seats, { ...settings, asksWhoCooked: false }, seed);
  const attempt = (action) => table.refusalOf(action) || table.act(action);
  for (let round = 0; round < 5 && table.phase === 'picking'; round++) {
    table.deal();
    while (table.phase === 'folding') {
      const seat = dice.pick(seatsFolding(table.match));
      table.after(dice.pick([10, 10, 10, 300, 1600]));
      if (table.refusalOf({ type: 'giveUp', seat }) === 'tooLate') table.wait(0);
      else if (dice.chance(0.9)) attempt(anyAction(table, seat, dice));
      else if (dice.chance(0.2)) table.giveUp(seat);
      else {
        if (dice.chance(0.8)) attempt({ type: 'flatten', seat });
        for (const move of table.round.card.solution) attempt({ type: 'move', seat, move });
        table.serve(...new Set([seat, dice.pick(seatsFolding(table.match))]));
      }
    }
    table.clear();
  }
  return table;
}

test('a shortened log has the same checks, cloths, stars and points, under any variant', () => {
  const outcomes = new Set();
  forAll(fc.tuple(anySeed, anySettings), IS_FULL_RUN ? 500 : 50, ([seed, variant]) => {
    const { match, log } = restlessMatch(seed, variant);
    const { settings } = match;
    const short = shortenedLog(seed, settings, log);
    const checks = checksOf(seed, settings, log);
    assert.deepEqual(checksOf(seed, settings, short), checks);
    assert.deepEqual(scoresOfPeople(seed, settings, short), scoresOfPeople(seed, settings, log));
    for (const { outcome } of checks.flatMap(({ phase }) => phase.check.verdicts))
      outcomes.add(`${outcome}${settings.foldLimit ? ' under a limit' : ''}`);
  });
  expect(outcomes.size).toBe(2 * 5);
});

test('thousands of turns and slips shrink to the folds that were served', () => {
  const table = new Table(2).deal();
  while (table.log.length <= LONGEST_LOG)
    table.fold(0, 'E4+ E4+ E1+').act({ type: 'undo', seat: 0 });
  table.fill(0).serve(0);
  const short = shortenedLog(1, table.match.settings, table.log);
  expect(short).toEqual(new Table(2).deal().fill(0).serve(0).log);
});
