import { expect, test } from 'vitest';
import { withoutNames } from './errorLog.ts';

test('names are blanked out whatever they are made of, and words that contain them are not', () => {
  const names = ['Ann', 'Ann Lee', '', ' (.*) ', '小明', 'a'];
  expect(withoutNames('Ann Lee, "Ann" and (.*) beat 小明 at Annex', names)).toBe(
    '<name>, "<name>" and <name> beat <name> at Annex',
  );
  expect(withoutNames('No names', [''])).toBe('No names');
});
