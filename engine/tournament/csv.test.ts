import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';
import { begin, newTournament, nextHeatOf, withEntrant, withPlacings } from './tournament.ts';

const WORDS = {
  columns: ['Place', 'Name', 'Points', 'Right', 'Seconds'],
  stageColumn: (stage) => `Stage ${stage}`,
  finalColumn: 'Final',
  separator: ',',
};

test('results are UTF-8 with a mark, Windows line ends, and a row for each player', () => {
  const first = begin(
    ['שרה', '李明', 'Jo "J", Jr', 'Ann'].reduce(withEntrant, { ...newTournament(1), stages: 1 }),
  );
  const placings = first.entrants.map(({ id }, index) => ({
    id,
    place: index + 1,
    rightServes: 3 - index,
    ms: 61_400,
  }));
  expect(csvOf(withPlacings(first, nextHeatOf(first).id, placings), WORDS).split('\r\n')).toEqual([
    '\uFEFF"Place","Name","Points","Right","Seconds","Stage 1","Final"',
    '1,"שרה",140,3,61,1,',
    '2,"李明",100,2,61,2,',
    '3,"Jo ""J"", Jr",60,1,61,3,',
    '4,"Ann",20,0,61,4,',
    '',
  ]);
});

test.each(['=1+1', '+1', '-_-', '@me', '007', '1/2', '1e5', 'TRUE'])(
  'the name %s stays text',
  (name) => {
    expect(csvOf(withEntrant(newTournament(1), name), { ...WORDS, separator: ';' })).toContain(
      `\r\n1;"'${name}";0`,
    );
  },
);
