import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES } from '../../../engine/formats/preferences.ts';
import { playable, quickSetup, soloSetup } from './setups.ts';

const { setup } = DEFAULT_PREFERENCES;
const bot = { kind: 'bot', name: '' };
const ada = { kind: 'person', name: 'Ada' };

test('Play seats the first person of the set-up with two bots, whatever else is set up', () => {
  const elsewhere = { players: [bot, ada], variants: { ...setup.variants, familyRounds: 4 } };
  const preferences = {
    ...DEFAULT_PREFERENCES,
    hasFinishedMatch: true,
    setup: { ...setup, ...elsewhere },
  };
  expect(quickSetup(preferences, false)).toEqual({ ...setup, players: [ada, bot, bot] });
});

test('a first match has gentle bots, and basic cards only if that is wanted', () => {
  expect(quickSetup(DEFAULT_PREFERENCES, true)).toMatchObject({
    botGrade: 'trainee',
    variants: { decks: { kind: 'beginner', rounds: null } },
  });
  expect(quickSetup(DEFAULT_PREFERENCES, false).variants.decks.kind).toBe('standard');
});

test('solo gets a time limit unless it has a fold limit', () => {
  const limited = { ...setup.variants, foldLimit: { kind: 'overPar', folds: 1 } };
  expect(soloSetup(DEFAULT_PREFERENCES, false).variants.timeLimitSeconds).toBe(60);
  expect(playable({ ...setup, players: [ada], variants: limited }).variants).toEqual(limited);
});

test('a table of bots alone gets a person', () => {
  expect(playable({ ...setup, players: [bot, bot] }).players.map(({ kind }) => kind)).toEqual([
    'person',
    'bot',
  ]);
});
