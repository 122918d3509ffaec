import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tempFileOf } from '../storage/writeAtomically.ts';
import { Kiosk } from './kiosk.ts';
import { dataFolder, LOCK_SAMPLE, SAMPLE, SAMPLE_2, SAMPLE_PIN } from './testing/samples.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const UNLOCKED = { status: 'unlocked' };
const WITHOUT_PIN = SAMPLE.replace(/"scrypt.*"/, 'null');

test('a new kiosk needs a PIN until one is set, and then opens locked', async () => {
  const { folder } = dataFolder();
  expect(new Kiosk(folder).state.needsPin).toBe(true);
  const kiosk = new Kiosk(folder);
  expect(kiosk.state).toMatchObject({ needsPin: true, mistakes: [] });
  await kiosk.setPin('135792468013');
  expect(kiosk.state).toMatchObject({ needsPin: false, isUnlocked: false, mistakes: [] });
  await expect(kiosk.setPin('0000')).rejects.toThrow('locked');

  for (const name of readdirSync(folder)) {
    expect(readFileSync(path.join(folder, name), 'utf8')).not.toContain('135792468013');
  }
  expect(JSON.stringify(kiosk.state)).not.toContain('scrypt');
});

test('a copy of the file brings its PIN, and the same PIN never has the same hash', async () => {
  const first = dataFolder(SAMPLE);
  await new Kiosk(first.folder, { setsPin: true }).setPin(SAMPLE_PIN);
  expect(first.read()).not.toBe(SAMPLE);
  const copy = new Kiosk(dataFolder(first.read()).folder);
  expect(copy.state.needsPin).toBe(false);
  expect(await copy.unlock(SAMPLE_PIN)).toEqual(UNLOCKED);
});

test('of two first PINs sent together, one is set', async () => {
  const kiosk = new Kiosk(dataFolder().folder);
  const answers = await Promise.allSettled([kiosk.setPin('1111'), kiosk.setPin('2222')]);
  expect(answers.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test.each([
  ['a file without one', ({ write }) => write(WITHOUT_PIN)],
  [
    'no settings at all',
    ({ folder }) => {
      for (const name of ['kiosk.json', 'kiosk.last-good.json']) rmSync(path.join(folder, name));
    },
  ],
  [
    'a damaged record of that',
    ({ folder, write }) => {
      write(WITHOUT_PIN);
      for (const name of ['kiosk-lock.json', 'kiosk-lock.last-good.json'])
        writeFileSync(path.join(folder, name), '');
    },
  ],
])('once it has been set up, no customer can set a PIN, even with %s', async (_, damage) => {
  const data = dataFolder(SAMPLE);
  new Kiosk(data.folder);
  damage(data);
  const kiosk = new Kiosk(data.folder);
  expect(kiosk.state).toMatchObject({
    needsPin: false,
    mistakes: [{ code: 'noPin' }],
  });
  expect(await kiosk.unlock(SAMPLE_PIN)).toEqual({ status: 'noPin' });
  await expect(kiosk.setPin('0000')).rejects.toThrow('locked');
});

test('a broken file at the very first start locks too, until --set-pin', async () => {
  const { folder } = dataFolder('{ oops');
  expect(new Kiosk(folder).state.needsPin).toBe(false);
  await new Kiosk(folder, { setsPin: true }).setPin('0000');
  expect(await new Kiosk(folder).unlock('0000')).toEqual(UNLOCKED);
});

test('--set-pin that is given up keeps the old PIN', async () => {
  const { folder } = dataFolder(SAMPLE);
  expect(new Kiosk(folder, { setsPin: true }).state.needsPin).toBe(true);
  expect(await new Kiosk(folder).unlock(SAMPLE_PIN)).toEqual(UNLOCKED);
});

test('a restart does not end a wait, but a new PIN does', async () => {
  const { folder } = dataFolder(SAMPLE);
  writeFileSync(path.join(folder, 'kiosk-lock.json'), LOCK_SAMPLE);
  const kiosk = new Kiosk(folder);
  vi.advanceTimersByTime(15_000);
  expect(await kiosk.unlock('0000')).toEqual({ status: 'wrong', waitMs: 30_000 });
  expect(await new Kiosk(folder).unlock(SAMPLE_PIN)).toEqual({ status: 'tooSoon', waitMs: 30_000 });
  await new Kiosk(folder, { setsPin: true }).setPin('0000');
  expect(await new Kiosk(folder).unlock('0000')).toEqual(UNLOCKED);
});

test('it locks itself five minutes after the operator’s last call', async () => {
  const kiosk = new Kiosk(dataFolder(SAMPLE).folder);
  await kiosk.unlock(SAMPLE_PIN);
  vi.advanceTimersByTime(299_000);
  kiosk.requireOperator();
  vi.advanceTimersByTime(299_000);
  expect(kiosk.state.isUnlocked).toBe(true);
  vi.advanceTimersByTime(1000);
  expect(kiosk.state.isUnlocked).toBe(false);
  expect(() => kiosk.requireOperator()).toThrow('locked');
});

test('locking while the PIN is being checked leaves it locked', async () => {
  const kiosk = new Kiosk(dataFolder(SAMPLE).folder);
  const unlocking = kiosk.unlock(SAMPLE_PIN);
  kiosk.lock();
  await unlocking;
  expect(kiosk.state.isUnlocked).toBe(false);
});

test('it follows the clock, however that jumps, and tells of each change once', () => {
  vi.setSystemTime('2027-03-02T09:59:30');
  const kiosk = new Kiosk(dataFolder(SAMPLE).folder);
  const told = [];
  kiosk.on('change', ({ isWithinHours }) => told.push(isWithinHours));
  vi.advanceTimersByTime(60_000);
  vi.setSystemTime('2027-03-01T12:00');
  vi.advanceTimersByTime(1000);
  kiosk.changeSettings({ openingHours: null });
  expect(told).toEqual([true, false, true]);
});

/** A folder in the way of its temporary file makes the disk refuse a file, until it is removed. */
function refuse(file) {
  mkdirSync(tempFileOf(file));
  return () => rmSync(tempFileOf(file), { recursive: true });
}

test('a change that the disk refused is saved once it can be, and the fault then goes', () => {
  const { folder, file, read } = dataFolder(SAMPLE_2);
  const kiosk = new Kiosk(folder);
  const mend = refuse(file);
  kiosk.changeSettings({ volume: 20 });
  vi.advanceTimersByTime(60_000);
  expect([read(), kiosk.state.mistakes]).toMatchObject([SAMPLE_2, [{ code: 'unsaved' }]]);
  mend();
  vi.advanceTimersByTime(15_000);
  expect([read(), kiosk.state.mistakes]).toEqual([SAMPLE_2.replace('35', '20'), []]);
});

test('so is the first file of all', () => {
  const { folder, file, read } = dataFolder();
  const mend = refuse(file);
  const kiosk = new Kiosk(folder);
  expect(kiosk.state.mistakes).toMatchObject([{ code: 'unsaved' }]);
  mend();
  kiosk.retrySaving();
  expect([read(), kiosk.state.mistakes]).toEqual([expect.stringContaining('"volume"'), []]);
});

test('so is the last good copy, while the owner’s text stays as it is, mistakes and all', () => {
  const text = SAMPLE.replace('90,', '90');
  const { folder, read } = dataFolder(text);
  const copy = path.join(folder, 'kiosk.last-good.json');
  const mend = refuse(copy);
  const kiosk = new Kiosk(folder);
  expect(kiosk.state.mistakes).toMatchObject([{ code: 'line' }, { code: 'unsaved' }]);
  mend();
  kiosk.retrySaving();
  expect([read(), kiosk.state.mistakes]).toMatchObject([text, [{ code: 'line' }]]);
  expect(readFileSync(copy, 'utf8')).toContain('Café Zoë');
});
