import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { chooseTempFolder, isHeldByAnotherGame, removeHalfMadeLock } from './lockFiles.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

const isLinux = process.platform === 'linux';

function lockedFolder(pid, socket) {
  const folder = tempFolder();
  symlinkSync(`my-host-${pid}`, path.join(folder, 'SingletonLock'));
  if (socket) symlinkSync(socket, path.join(folder, 'SingletonSocket'));
  return folder;
}

describe.skipIf(process.platform === 'win32')('a refused lock', () => {
  test('is another game’s while that listens on its socket', async () => {
    const socket = path.join(tempFolder(), 'socket');
    const game = createServer().listen(socket);
    onTestFinished(() => game.close());
    await once(game, 'listening');
    const folder = lockedFolder(process.ppid, socket);
    expect(isHeldByAnotherGame(folder)).toBe(true);
    await once(game.close(), 'close');
    expect(isHeldByAnotherGame(folder)).toBe(false);
  });

  test('is nobody’s on a disk without symlinks', () => {
    expect(isHeldByAnotherGame(tempFolder())).toBe(false);
  });

  test.runIf(isLinux)('is nobody’s when left over, though its process id is in use again', () => {
    const socket = path.join(tempFolder(), 'socket');
    writeFileSync(socket, '');
    expect(isHeldByAnotherGame(lockedFolder(process.ppid, socket))).toBe(false);
  });

  test('is removed if this game made half of it, and not otherwise', () => {
    const folders = [process.pid, process.ppid].map((pid) => lockedFolder(pid));
    expect(isHeldByAnotherGame(folders[0])).toBe(false);
    for (const folder of folders) removeHalfMadeLock(folder);
    expect(folders.map((folder) => readdirSync(folder))).toEqual([[], ['SingletonLock']]);
  });
});

test('on Windows a refused lock is another game’s, unless the folder cannot be written', () => {
  const folder = tempFolder();
  vi.stubGlobal('process', { ...process, platform: 'win32' });
  expect(isHeldByAnotherGame(folder)).toBe(true);
  expect(readdirSync(folder)).toEqual([]);
  expect(isHeldByAnotherGame(path.join(folder, 'not there'))).toBe(false);
});

test.runIf(isLinux)('a temporary folder that cannot hold the socket is replaced', () => {
  const [usable, runtime] = [tempFolder(), tempFolder()];
  const tooLong = path.join(usable, 'x'.repeat(80));
  mkdirSync(tooLong);
  vi.stubEnv('XDG_RUNTIME_DIR', runtime);
  const chosen = [usable, '/proc', tooLong].map((folder) => {
    vi.stubEnv('TMPDIR', folder);
    chooseTempFolder();
    return process.env.TMPDIR;
  });
  expect(chosen).toEqual([usable, runtime, runtime]);
});
