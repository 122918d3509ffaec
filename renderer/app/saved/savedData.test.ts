import { beforeEach, expect, test, vi } from 'vitest';
import { withProfile } from '../../../engine/practice/roster.ts';
import { onLocalStorageChange, openStorage } from '../../platform/storage.ts';
import { FakeClock } from '../../platform/testing/fakeClock.ts';
import { SavedData } from './savedData.ts';

const KEY = 'crease-cafe/profiles';
const items = new Map();
const written = [];

beforeEach(() => {
  items.clear();
  written.length = 0;
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text) && written.push(key),
    removeItem: (key) => items.delete(key),
  });
});

async function openTab() {
  const window = new EventTarget();
  vi.stubGlobal('window', window);
  const { profiles } = new SavedData({
    storage: openStorage(undefined),
    onStorageChange: onLocalStorageChange,
    clock: new FakeClock(),
  });
  await profiles.load();
  return {
    profiles,
    add: (name) => profiles.setState((all) => withProfile(all, name, false)),
    hear: (type, fields) => {
      window.dispatchEvent(Object.assign(new Event(type), fields));
      return new Promise(setImmediate);
    },
  };
}

const namesIn = (key) => JSON.parse(items.get(key)).profiles.map(({ name }) => name);

test.each([
  ['is open beside it', 'storage', { key: KEY }],
  ['comes back from the history', 'pageshow', { persisted: true }],
])('what one tab saves is kept by an older one that %s', async (_, type, fields) => {
  const older = await openTab();
  (await openTab()).add('Ann');
  await older.hear(type, fields);
  expect(written.filter((key) => key === KEY)).toHaveLength(1);
  older.add('Bo');
  expect(namesIn(KEY)).toEqual(['Ann', 'Bo']);
  expect(namesIn(`${KEY}.last-good`)).toEqual(['Ann', 'Bo']);
});

test('an older tab does not save over what a newer version has saved meanwhile', async () => {
  const tab = await openTab();
  items.set(KEY, '{"version": 99}');
  await tab.hear('storage', { key: KEY });
  tab.add('Bo');
  expect(items.get(KEY)).toBe('{"version": 99}');
});

test('a change back to what was loaded is saved too', async () => {
  const { profiles, add } = await openTab();
  const loaded = profiles.getState();
  add('Ann');
  profiles.setState(loaded, true);
  expect(namesIn(KEY)).toEqual([]);
});
