import { expect, test } from 'vitest';
import { NO_PROFILES } from '../../engine/formats/profiles.ts';
import { Table } from '../../engine/match/testing/table.ts';
import { progressOf, withProfile } from '../../engine/practice/roster.ts';
import { newGuest } from './guests.ts';
import { withRecordsOf } from './matchRecords.ts';

/** Bo is playing. */
const PROFILES = withProfile(withProfile(NO_PROFILES, 'Ann', false), 'Bo', false);

const seated = (...names) =>
  names.map((name, seat) =>
    newGuest({ kind: name === null ? 'bot' : 'person', name: name ?? 'Ann' }, seat),
  );
const wonBySeat0 = { ...new Table(2).match, phase: { name: 'over', result: { winners: [0] } } };

test.each([
  ['a lone person without a name is whoever is playing', ['', null], ['0/0', '1/1', '0/0']],
  ['a name counts for its profile, however it is typed', [' ann', 'BO'], ['1/1', '0/1', '0/0']],
  ['a lone person of another name is a guest', ['Cy', null], ['0/0', '0/0', '1/1']],
  ['several people without profiles count for nobody', ['', 'Cy'], ['0/0', '0/0', '0/0']],
  ['two seats of one name are one match', ['Bo', 'Bo'], ['0/0', '0/1', '0/0']],
])('%s', (_, names, wonOfPlayed) => {
  const after = withRecordsOf(PROFILES, wonBySeat0, seated(...names));
  const records = ['Ann', 'Bo', null].map((name) => progressOf(after, name).matches);
  expect(records.map(({ won, played }) => `${won}/${played}`)).toEqual(wonOfPlayed);
});

test('only a right serve can be the fastest', () => {
  const fastest = ({ match }) =>
    progressOf(withRecordsOf(PROFILES, match, seated('Bo', null)), 'Bo').fastestServeMs;
  const right = new Table(2).deal().fill(0).serve(0);
  expect(fastest(right)).toBe(right.match.phase.check.verdicts[0].serveTime);
  expect(fastest(new Table(2).deal().serve(0))).toBeNull();
});
