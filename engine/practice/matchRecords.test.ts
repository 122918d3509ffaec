import { expect, test } from 'vitest';
import { NO_PROFILES } from '../formats/profiles.ts';
import { Table } from '../match/testing/table.ts';
import { withRecordsById, withRecordsOf } from './matchRecords.ts';
import { progressOf, withCurrentRenamed, withProfile } from './roster.ts';

/** Bo is the current profile. */
const PROFILES = withProfile(withProfile(NO_PROFILES, 'Ann', false), 'Bo', false);

/** A name of null is a bot, which is called Ann. */
function recordsOf(match, names) {
  const players = match.players.map((player, seat) => ({
    ...player,
    controller: names[seat] === null ? 'bot' : 'person',
  }));
  return withRecordsOf(
    PROFILES,
    { ...match, players },
    names.map((name) => name ?? 'Ann'),
  );
}

const wonBySeat0 = { ...new Table(2).match, phase: { name: 'over', result: { winners: [0] } } };

test.each([
  ['a lone person without a name is the current profile', ['', null], ['0/0', '1/1', '0/0']],
  ['a name counts for its profile, however it is typed', [' ann', 'BO'], ['1/1', '0/1', '0/0']],
  ['a lone person of another name is a guest', ['Cy', null], ['0/0', '0/0', '1/1']],
  ['several people without profiles count for nobody', ['', 'Cy'], ['0/0', '0/0', '0/0']],
  ['two seats of one name are one match', ['Bo', 'Bo'], ['0/0', '0/1', '0/0']],
])('%s', (_, names, wonOfPlayed) => {
  const after = recordsOf(wonBySeat0, names);
  const records = ['Ann', 'Bo', null].map((name) => progressOf(after, name).matches);
  expect(records.map(({ won, played }) => `${won}/${played}`)).toEqual(wonOfPlayed);
});

test('only a right serve can be the fastest', () => {
  const fastest = ({ match }) => progressOf(recordsOf(match, ['Bo', null]), 'Bo').fastestServeMs;
  const right = new Table(2).deal().fill(0).serve(0);
  expect(fastest(right)).toBe(right.match.phase.check.verdicts[0].serveTime);
  expect(fastest(new Table(2).deal().serve(0))).toBeNull();
});

/** Ann's id is 1, and Bo's is 2. */
function scoresById(match, seats, profiles = PROFILES) {
  const players = match.players.map((player, seat) => ({
    ...player,
    controller: seats[seat] === 'bot' ? 'bot' : 'person',
  }));
  const ids = seats.map((id) => (id === 'bot' ? 1 : id));
  const after = withRecordsById(profiles, { ...match, players }, ids);
  return [...after.profiles.map(({ progress }) => progress), after.guest].map(
    ({ matches }) => `${matches.won}/${matches.played}`,
  );
}

test.each([
  ['each seat counts for its profile', [1, 2], ['1/1', '0/1', '0/0']],
  ['a lone person of no profile is the guest', [null, 'bot'], ['0/0', '0/0', '1/1']],
  ['so is one whose profile has been deleted', [7, 'bot'], ['0/0', '0/0', '1/1']],
  ['a guest among others counts for nobody', [null, 2], ['0/0', '0/1', '0/0']],
  ['a bot wins nothing for the seat’s profile', ['bot', 2], ['0/0', '0/1', '0/0']],
])('by id, %s', (_, seats, wonOfPlayed) => {
  expect(scoresById(wonBySeat0, seats)).toEqual(wonOfPlayed);
});

test('a renamed profile keeps its seat’s records, whoever has its old name now', () => {
  const profiles = withProfile(withCurrentRenamed(PROFILES, 'Cy'), 'Bo', false);
  expect(scoresById(wonBySeat0, [2, 'bot'], profiles)).toEqual(['0/0', '1/1', '0/0', '0/0']);
});

test('a Family match without a star is played, but not won', () => {
  const { match } = new Table(1, { familyRounds: 1, timeLimitSeconds: 60 }).playRounds('quits');
  expect(scoresById(match, [1])).toEqual(['0/1', '0/0', '0/0']);
});
