import { expect, test } from 'vitest';
import { parseMove } from '../cloth/notation.ts';
import { reduce } from './reducer.ts';
import { Table } from './testing/table.ts';

const TABLES = {
  asking: () => new Table(2, { asksWhoCooked: true }),
  picking: () => TABLES.asking().act({ type: 'nameStarter', seat: 0 }),
  countdown: () => TABLES.picking().pick(),
  folding: () => TABLES.picking().deal().fold(0, 'S1+'),
  check: () => TABLES.picking().play('right -'),
  over: () => TABLES.picking().withStars(1, 1).playRounds('right -'),
};

const moving = (seat, move) => ({ type: 'move', seat, move: parseMove(move) });

test.each([
  { phase: 'asking', action: { type: 'nameStarter', seat: 1 } },
  { phase: 'picking', action: { type: 'pick', seat: 0, pile: 'basic' } },
  { phase: 'folding', action: moving(0, 'E1+') },
  { phase: 'folding', action: { type: 'undo', seat: 0 } },
  { phase: 'folding', action: { type: 'flatten', seat: 0 } },
  { phase: 'folding', action: { type: 'serve', seats: [0] } },
  { phase: 'folding', action: { type: 'giveUp', seat: 0 } },
  { phase: 'check', action: { type: 'clearTable' } },
])('$action.type belongs to the $phase phase and to no other', ({ phase, action }) => {
  for (const [name, setUp] of Object.entries(TABLES)) {
    const table = setUp();
    expect(table.phase).toBe(name);
    expect(table.refusalOf(action)).toBe(name === phase ? null : 'wrongPhase');
  }
});

test.each([
  { phase: 'asking', action: { type: 'nameStarter', seat: 2 }, why: 'noSuchSeat' },
  { phase: 'picking', action: { type: 'pick', seat: 0, pile: 'mixed' }, why: 'pileNotOnOffer' },
  { phase: 'folding', action: moving(0, 'E0+'), why: 'illegalMove' },
  { phase: 'folding', action: moving(2, 'E1+'), why: 'notFolding' },
  { phase: 'folding', action: { type: 'undo', seat: 1 }, why: 'nothingToUndo' },
  { phase: 'folding', action: { type: 'serve', seats: [] }, why: 'notFolding' },
  { phase: 'folding', action: { type: 'giveUp', seat: -1 }, why: 'notFolding' },
])('$action.type refused for $why leaves the very same match', ({ phase, action, why }) => {
  const table = TABLES[phase]();
  expect(table.refusalOf(action)).toBe(why);
  expect(reduce(table.match, { ...action, at: table.now })).toBe(table.match);
});
