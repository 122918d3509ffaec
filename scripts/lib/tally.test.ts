import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/testing/tempFolder.ts';
import { formatTally, playwrightTally, sum, vitestTally } from './tally.ts';

function reportOf(json) {
  const file = path.join(tempFolder(), 'report.json');
  writeFileSync(file, JSON.stringify(json));
  return file;
}

test('both runners’ counts are added up, and a flaky test is a failed one', () => {
  const unit = vitestTally(
    reportOf({ numPassedTests: 10, numFailedTests: 1, numPendingTests: 0 }),
    1,
  );
  const endToEnd = playwrightTally(
    reportOf({ stats: { expected: 5, unexpected: 1, flaky: 1, skipped: 2 } }),
    1,
  );
  expect(formatTally(sum(unit, endToEnd))).toBe('15 passed, 3 failed, 2 skipped');
});

test('a runner that fails without a report is a failure', () => {
  expect(formatTally(vitestTally(path.join(tempFolder(), 'none.json'), 1))).toBe(
    '0 passed, 1 failed',
  );
});
