import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { storageHandlers } from './handlers.ts';
import { tempFileOf } from './writeAtomically.ts';

/** A folder in the way of its temporary file makes the disk refuse a file, until it is mended. */
function onDiskRefusing(...names) {
  const folder = tempFolder();
  let quit = null;
  const handlers = storageHandlers(folder, (retry) => {
    quit = retry;
  });
  const obstacleOf = (name) => tempFileOf(path.join(folder, `${name}.json`));
  for (const name of names) mkdirSync(obstacleOf(name));
  return {
    quit,
    mend: (name) => rmSync(obstacleOf(name), { recursive: true }),
    write: (name, text) => handlers.writeSaved.run(name, text).fault,
    erase: (name) => handlers.eraseSaved.run(name),
    read: (name) => handlers.readSaved.run(name).value,
  };
}

test('at quitting, the last text that was refused is saved, even if another file still fails', () => {
  const { write, mend, quit, read } = onDiskRefusing('settings', 'profiles');
  const faults = [write('settings', 'a'), write('profiles', 'old'), write('profiles', 'new')];
  expect(faults).not.toContain(null);
  mend('profiles');
  quit();
  expect([read('settings'), read('profiles')]).toEqual([null, 'new']);
});

test('quitting brings back nothing that has been saved over or erased since', () => {
  const { write, erase, mend, quit, read } = onDiskRefusing('pads', 'match');
  for (const name of ['pads', 'match']) {
    write(name, 'refused');
    mend(name);
  }
  write('pads', 'later');
  erase('match');
  quit();
  expect([read('pads'), read('match')]).toEqual(['later', null]);
});
