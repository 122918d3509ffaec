import { mkdtempSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { isLockRefusedByDisk } from './singleInstance.ts';

vi.mock('electron', () => ({}));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, mkdtempSync: vi.fn(fs.mkdtempSync) };
});

function readOnlyFolder() {
  const folder = tempFolder();
  vi.mocked(mkdtempSync).mockImplementation(() => {
    throw new Error('EROFS');
  });
  onTestFinished(() => vi.mocked(mkdtempSync).mockReset());
  return folder;
}

test('a folder that can be written is not to blame, and is left as it was', () => {
  const folder = tempFolder();
  expect(isLockRefusedByDisk(folder)).toBe(false);
  expect(readdirSync(folder)).toEqual([]);
});

test('a read-only folder is to blame', () => {
  expect(isLockRefusedByDisk(readOnlyFolder())).toBe(true);
});

test.skipIf(process.platform === 'win32').each([
  ['a running game', process.ppid, false],
  ['a game that is gone', 2 ** 30, true],
])('a read-only folder with the lock of %s', (_, pid, isRefusedByDisk) => {
  const folder = readOnlyFolder();
  symlinkSync(`my-host-${pid}`, path.join(folder, 'SingletonLock'));
  expect(isLockRefusedByDisk(folder)).toBe(isRefusedByDisk);
});
