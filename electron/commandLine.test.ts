import { existsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readCommandLine } from './commandLine.ts';
import { tempFolder } from './testing/tempFolder.ts';

test('a data folder is made for a start, and not for help', () => {
  const here = tempFolder();
  expect(readCommandLine(['--data-dir', 'a/b', '--help'], here)).toMatchObject({ status: 0 });
  expect(existsSync(path.join(here, 'a'))).toBe(false);
  const { flags } = readCommandLine(['--data-dir', 'a/b'], here);
  expect(statSync(flags.dataFolder).isDirectory()).toBe(true);
});

test('a data folder that cannot be one is refused by name', () => {
  const file = path.join(tempFolder(), 'file');
  writeFileSync(file, '');
  const impossible = process.platform === 'linux' ? ['/proc/crease-cafe/data'] : [];
  for (const folder of [file, path.join(file, 'inside'), ...impossible]) {
    expect(readCommandLine(['--data-dir', folder], '.')).toEqual({
      text: expect.stringContaining(`--data-dir: "${folder}" cannot be used: `),
      status: 2,
    });
  }
});

test('the version is a bare number, for scripts', () => {
  expect(readCommandLine(['--version'], '.')).toEqual({
    text: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    status: 0,
  });
});
