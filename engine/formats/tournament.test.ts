import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nextHeatOf } from '../tournament/tournament.ts';
import { TOURNAMENT_FORMAT } from './tournament.ts';

const SAMPLE = readFileSync(new URL('./testing/tournament.v1.json', import.meta.url), 'utf8');

test.each([SAMPLE, `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`])(
  'the sample of version 1 opens whole, at its second heat',
  (text) => {
    const { value } = TOURNAMENT_FORMAT.read(text);
    expect(value).toEqual(JSON.parse(SAMPLE));
    expect(nextHeatOf(value).players).toEqual([1, 4, 8]);
  },
);

test('a heat of somebody who has not entered is damage, and is named', () => {
  const text = JSON.stringify({ ...JSON.parse(SAMPLE), entrants: [] });
  expect(TOURNAMENT_FORMAT.read(text)).toMatchObject({ status: 'damaged', key: 'heats' });
});
