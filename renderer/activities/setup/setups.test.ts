import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES } from '../../../engine/formats/preferences.ts';
import { playable, quickSetup, soloSetup } from './setups.ts';

const { setup } = DEFAULT_PREFERENCES;
const bot = { kind: 'bot', name: '' };
const ada = { kind: 'person', name: 'Ada' };

const PRACTISED = { isNewcomer: false, isBeginner: false };

test('Play seats a person with two bots', () => {
  expect(quickSetup(ada, PRACTISED)).toEqual({ ...setup, players: [ada, bot, bot] });
});

test('a first match has gentle bots, and basic cards only if that is wanted', () => {
  expect(quickSetup(ada, { isNewcomer: true, isBeginner: true })).toMatchObject({
    botGrade: 'trainee',
    variants: { decks: { kind: 'beginner', rounds: null } },
  });
  expect(quickSetup(ada, { isNewcomer: true, isBeginner: false }).variants.decks.kind).toBe(
    'standard',
  );
});

test('solo gets a time limit unless it has a fold limit', () => {
  const limited = { ...setup.variants, foldLimit: { kind: 'overPar', folds: 1 } };
  expect(soloSetup(ada, PRACTISED).variants.timeLimitSeconds).toBe(60);
  expect(playable({ ...setup, players: [ada], variants: limited }).variants).toEqual(limited);
});

test('a table of bots alone gets a person', () => {
  expect(playable({ ...setup, players: [bot, bot] }).players.map(({ kind }) => kind)).toEqual([
    'person',
    'bot',
  ]);
});
