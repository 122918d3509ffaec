import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { storageHandlers } from '../../../electron/storage/handlers.ts';
import { tempFolder } from '../../../electron/testing/tempFolder.ts';
import { CUT_OFF_FORMAT } from '../../../engine/formats/cutOffMatch.ts';
import { DEFAULT_PREFERENCES, PREFERENCES_FORMAT } from '../../../engine/formats/preferences.ts';
import { PROFILES_FORMAT } from '../../../engine/formats/profiles.ts';
import { RECORDS_FORMAT } from '../../../engine/formats/records.ts';
import { FakeClock } from '../../platform/testing/fakeClock.ts';
import { SavedFile } from './savedFile.ts';

const QUIET = { ...DEFAULT_PREFERENCES, isMuted: true };
const problems = createStore(() => []);
const FULL = { fault: 'full', detail: 'ENOSPC' };

/** The game's side of saving, joined to the shell's and a real folder. */
function onDisk(name = 'settings', format = PREFERENCES_FORMAT) {
  const folder = tempFolder();
  const answers = storageHandlers(folder, () => {});
  const clock = new FakeClock();
  const refusals = {};
  const call = async (which, ...args) => refusals[which] ?? answers[which].run(...args);
  const pathOf = (part) => path.join(folder, `${name}${part}.json`);
  return {
    refusals,
    clock,
    start: () => new SavedFile(name, format, { storage: call, clock }, problems),
    put: (text, part = '') => writeFileSync(pathOf(part), text),
    get: (part = '') => readFileSync(pathOf(part), 'utf8'),
    names: () => readdirSync(folder),
  };
}

async function started(disk) {
  const saved = disk.start();
  await saved.load();
  return saved;
}

const troubles = () => problems.getState();
const dismissProblems = () => problems.setState([], true);
beforeEach(dismissProblems);

test('what is saved is loaded, and what is erased is gone', async () => {
  const disk = onDisk();
  const saved = await started(disk);
  saved.save(QUIET);
  expect(await disk.start().load()).toEqual(QUIET);
  saved.erase();
  expect([disk.names(), troubles()]).toEqual([[], []]);
});

test('nothing is saved before loading', () => {
  const disk = onDisk();
  disk.start().save(QUIET);
  expect(disk.names()).toEqual([]);
});

test.each([
  ['settings', PREFERENCES_FORMAT, 'settings.v3'],
  ['records', RECORDS_FORMAT, 'records.v1'],
  ['profiles', PROFILES_FORMAT, 'profiles.v1'],
  ['match', CUT_OFF_FORMAT, 'match.v1'],
])('every truncation of the %s is set aside, and loses nothing', async (name, format, sample) => {
  const url = new URL(`../../../engine/formats/testing/${sample}.json`, import.meta.url);
  const { value } = format.read(readFileSync(url, 'utf8'));
  const disk = onDisk(name, format);
  (await started(disk)).save(value);
  const whole = Buffer.from(disk.get().trimEnd());

  for (let length = 0; length < whole.length; length++) {
    const cut = whole.subarray(0, length);
    disk.put(cut);
    expect(await disk.start().load()).toEqual(value);
    expect(disk.get(`.damaged-${length + 1}`)).toBe(cut.toString());
    expect(troubles()).toMatchObject([
      { data: name, kind: 'restored', keptAs: `${name}.damaged-${length + 1}.json` },
    ]);
  }
  expect(disk.names()).toHaveLength(7);
});

test('with a damaged copy too, both are set aside and saving begins anew', async () => {
  const disk = onDisk();
  disk.put('{"version": 2}');
  disk.put('worse', '.last-good');
  const saved = disk.start();
  expect(await saved.load()).toBeNull();
  saved.save(QUIET);
  expect([disk.get('.damaged-1'), disk.get('.damaged-2')]).toEqual(['{"version": 2}', 'worse']);
  expect(JSON.parse(disk.get())).toEqual(QUIET);
  expect(troubles()).toMatchObject([
    { kind: 'damaged', cause: { fault: 'wrongValue', detail: 'hasFinishedMatch' } },
  ]);
});

test('a huge file counts as damaged', async () => {
  const disk = onDisk();
  (await started(disk)).save(QUIET);
  disk.put(' '.repeat(200_000));
  expect(await disk.start().load()).toEqual(QUIET);
  expect(troubles()).toMatchObject([{ kind: 'restored', cause: { fault: 'tooLarge' } }]);
});

test.each([
  ['newer', {}],
  ['unreadable', { readSaved: { fault: 'forbidden', detail: 'EACCES' } }],
])('a file that is %s is neither saved over nor erased', async (kind, refusals) => {
  const disk = onDisk();
  disk.put('{"version": 99}');
  Object.assign(disk.refusals, refusals);
  const saved = await started(disk);
  saved.save(QUIET);
  saved.erase();
  expect([disk.names(), disk.get()]).toEqual([['settings.json'], '{"version": 99}']);
  expect(troubles()).toMatchObject([{ kind }]);
});

test('a damaged file that cannot be set aside stays, and its copy is used', async () => {
  const disk = onDisk();
  (await started(disk)).save(QUIET);
  disk.put('{');
  disk.refusals.setSavedAside = FULL;
  const saved = disk.start();
  expect(await saved.load()).toEqual(QUIET);
  saved.save(DEFAULT_PREFERENCES);
  expect(disk.get()).toBe('{');
  expect(troubles()).toMatchObject([{ kind: 'restored' }, { kind: 'unsaved', cause: FULL }]);
});

test('a full disk is told of once, and saving goes on when there is room', async () => {
  const disk = onDisk();
  const saved = await started(disk);
  disk.refusals.writeSaved = FULL;
  saved.save(QUIET);
  await vi.waitFor(() => expect(troubles()).toMatchObject([{ kind: 'unsaved', cause: FULL }]));
  dismissProblems();
  saved.save(QUIET);
  saved.erase();
  saved.save(QUIET);
  delete disk.refusals.writeSaved;
  const told = vi.fn();
  const stop = problems.subscribe((troubles) => troubles.length > 0 && told());
  saved.save(QUIET);
  expect(await disk.start().load()).toEqual(QUIET);
  stop();
  expect(told).not.toHaveBeenCalled();
});

test('the notice of a file that is no JSON quotes nothing from the parser', async () => {
  const disk = onDisk();
  disk.put('{"version": ');
  await started(disk);
  expect(troubles()).toMatchObject([{ cause: { fault: 'garbled', detail: '' } }]);
});

test('a damaged file that cannot be set aside also stays when it is found at a later load', async () => {
  const disk = onDisk();
  const saved = await started(disk);
  disk.put('{');
  disk.refusals.setSavedAside = FULL;
  await saved.load();
  saved.save(QUIET);
  expect(disk.get()).toBe('{');
});

test('the last save that a full disk refused is tried until there is room, and no longer', async () => {
  const disk = onDisk();
  const saved = await started(disk);
  disk.refusals.writeSaved = FULL;
  saved.save(DEFAULT_PREFERENCES);
  await disk.clock.advanceAsync(1000);
  saved.save(QUIET);
  await disk.clock.advanceAsync(100_000);
  expect([disk.names(), troubles()]).toMatchObject([[], [{ kind: 'unsaved' }]]);
  delete disk.refusals.writeSaved;
  await disk.clock.advanceAsync(15_000);
  expect([JSON.parse(disk.get()), troubles(), disk.clock.timers.size]).toEqual([QUIET, [], 0]);
});

test('a refused save does not bring back what has been erased since', async () => {
  const disk = onDisk();
  const saved = await started(disk);
  disk.refusals.writeSaved = FULL;
  saved.save(QUIET);
  saved.erase();
  delete disk.refusals.writeSaved;
  await disk.clock.advanceAsync(60_000);
  expect(disk.names()).toEqual([]);
});
