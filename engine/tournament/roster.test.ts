import { expect, test } from 'vitest';
import { namesIn, withRoster } from './roster.ts';
import { newTournament } from './tournament.ts';

const NAMES = ['Anna', 'Bob Jr.', 'Žofie', '李明'];

test.each([
  ['lines', 'Anna\nBob Jr.\nŽofie\n李明'],
  [
    'Windows lines, a byte-order mark and empty lines',
    '\uFEFF\r\nAnna\r\n\r\n  Bob  Jr. \r\nŽofie\r\n李明\r\n',
  ],
  ['commas and semicolons', 'Anna, Bob Jr.,Žofie; 李明，'],
  ['numbering', '1. Anna\n2) Bob Jr.\n#3 Žofie\n(4) 李明\n5.'],
  ['numbering on one line', '1.Anna, 2 - Bob Jr., 3: Žofie, 4．李明'],
  ['bullets', '- Anna\n* Bob Jr.\n• Žofie\n•李明'],
  ['two columns of a sheet', '1\tAnna\n2\tBob Jr.\n3\tŽofie\n4\t李明'],
  ['a CSV file', '1,"Anna"\n2,"Bob Jr."\n3,"Žofie"\n4,"李明"'],
  ['accents as a Mac stores them', 'Anna\nBob Jr.\nZ\u030Cofie\n李明'],
])('a list with %s reads like a clean one', (_, list) => {
  expect(namesIn(list)).toEqual(NAMES);
});

test('a number or a sign that belongs to a name stays', () => {
  expect(namesIn('50 Cent\nR2-D2\n=1+1\n-_-\n2.0')).toEqual([
    '50 Cent',
    'R2-D2',
    '=1+1',
    '-_-',
    '2.0',
  ]);
});

test('a repeat, a name that is too long and the 33rd are each refused by name, and the rest are entered', () => {
  const many = Array.from({ length: 32 }, (_, index) => `Guest ${index}`);
  const { tournament, refused } = withRoster(
    newTournament(1),
    ['Anna', 'ANNA ', 'x'.repeat(25), ...many].join('\n'),
  );
  expect(tournament.entrants).toHaveLength(32);
  expect(refused).toEqual([
    { name: 'ANNA', fault: 'repeat' },
    { name: 'x'.repeat(25), fault: 'tooLong' },
    { name: 'Guest 31', fault: 'full' },
  ]);
});
