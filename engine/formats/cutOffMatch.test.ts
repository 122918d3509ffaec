import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../match/reducer.ts';
import { CUT_OFF_FORMAT, logWithControllers } from './cutOffMatch.ts';

const SAMPLE = readFileSync(new URL('./testing/match.v1.json', import.meta.url), 'utf8');
const sample = JSON.parse(SAMPLE);

test('the sample of version 1 opens whole, at the start of its second round', () => {
  const { value } = CUT_OFF_FORMAT.read(SAMPLE);
  expect(value).toEqual(sample);
  expect(replay(value.seed, value.settings, value.log)).toMatchObject({
    roundNumber: 2,
    phase: { name: 'picking' },
    players: [{ stars: 2 }, { stars: 5 }, { stars: 3 }],
  });
});

const controllersIn = (saved) =>
  replay(saved.seed, saved.settings, logWithControllers(saved)).players.map(
    ({ controller }) => controller,
  );

test('a log of version 1 gets its controllers from its guests', () => {
  expect(controllersIn(CUT_OFF_FORMAT.read(SAMPLE).value)).toEqual(['person', 'person', 'bot']);
});

test('the sample of version 2 opens whole, with the latecomer in the bot’s seat', () => {
  const text = readFileSync(new URL('./testing/match.v2.json', import.meta.url), 'utf8');
  const { value } = CUT_OFF_FORMAT.read(text);
  expect(value).toEqual(JSON.parse(text));
  expect(logWithControllers(value)).toEqual(value.log);
  expect(controllersIn(value)).toEqual(['person', 'person', 'person']);
  expect(replay(value.seed, value.settings, value.log)).toMatchObject({
    roundNumber: 2,
    players: [{ stars: 2 }, { stars: 5 }, { stars: 3 }],
  });
});

test('the sample of version 3 opens whole, and the cloth that was taken back is the one served', () => {
  const text = readFileSync(new URL('./testing/match.v3.json', import.meta.url), 'utf8');
  const { value } = CUT_OFF_FORMAT.read(text);
  expect(value).toEqual(JSON.parse(text));
  const toCheck = value.log.slice(
    0,
    value.log.findIndex(({ type }) => type === 'clearTable'),
  );
  const { history } = replay(value.seed, value.settings, toCheck).players[0].hand;
  expect(history).toMatchObject([{ at: 5200.5 }]);
});

test.each([
  ['guests', { guests: sample.guests.slice(1) }],
  ['guests', { guests: sample.guests.with(1, sample.guests[0]) }],
  ['settings.seats', { settings: { ...sample.settings, seats: 9 } }],
  ['settings', { settings: null }],
  ['log', { log: sample.log.slice(1) }],
  ['log', { log: sample.log.with(3, { ...sample.log[3], seat: 4 }) }],
  ['log', { log: Array(9000).fill(sample.log[2]) }],
  ['log.0.type', { log: [{ type: 'cheat' }] }],
])('a fault in %s is named', (key, changes) => {
  expect(CUT_OFF_FORMAT.read(JSON.stringify({ ...sample, ...changes }))).toEqual({
    status: 'damaged',
    cause: expect.stringMatching(`^${key}: `),
    key,
  });
});

test('a later version is told from damage', () => {
  expect(CUT_OFF_FORMAT.read('{"version": 5}')).toEqual({ status: 'newer' });
});

test('the sample of version 4 opens whole, with its tickets, its levels and its hint', () => {
  const text = readFileSync(new URL('./testing/match.v4.json', import.meta.url), 'utf8');
  const { value } = CUT_OFF_FORMAT.read(text);
  expect(value).toEqual(JSON.parse(text));
  expect(replay(value.seed, value.settings, value.log)).toMatchObject({
    roundNumber: 3,
    players: [
      { stars: 1, skill: { level: 0 } },
      { stars: 1, skill: { level: 6 } },
    ],
  });
});
