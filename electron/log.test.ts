import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { log, MAX_ENTRY_LENGTH, MAX_LOG_BYTES, setLogFolder } from './log.ts';
import { tempFolder } from './testing/tempFolder.ts';

function logsFolder() {
  const folder = tempFolder();
  setLogFolder(folder);
  return path.join(folder, 'logs');
}

test('a flood of long, different errors leaves two files of bounded size', () => {
  const logs = logsFolder();
  for (let number = 0; number < 1000; number++) log.error(number, 'x'.repeat(100_000));
  expect(readdirSync(logs)).toEqual(['main.log', 'main.old.log']);
  for (const name of readdirSync(logs)) {
    expect(statSync(path.join(logs, name)).size).toBeLessThan(MAX_LOG_BYTES + 2 * MAX_ENTRY_LENGTH);
  }
  expect(readFileSync(path.join(logs, 'main.log'), 'utf8')).toContain('[error] 999 x');
});

test('an error that repeats is written ever more rarely, with its count', () => {
  const logs = logsFolder();
  for (let times = 0; times < 10_000; times++) log.error('Uncaught again');
  const lines = readFileSync(path.join(logs, 'main.log'), 'utf8').trim().split('\n');
  expect(lines).toHaveLength(14);
  expect(lines.at(-1)).toContain('[error] (8192 times) Uncaught again');
});
