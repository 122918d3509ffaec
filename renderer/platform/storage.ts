import type { Bridge, Outcome, SavedName, StorageCalls } from './shell.ts';

/** Calls are carried out in the order in which they are made. */
export type Storage = <Name extends keyof StorageCalls>(
  call: Name,
  ...args: Parameters<StorageCalls[Name]>
) => Promise<ReturnType<StorageCalls[Name]>>;

const keyOf = (name: SavedName): string => `crease-cafe/${name}`;
const copyOf = (name: SavedName): string => `${keyOf(name)}.last-good`;

const MOST_SET_ASIDE = 5;

/** The same as the desktop app's files, in a browser's local storage. */
const LOCAL: StorageCalls = {
  readSaved: (name) => attempt(() => localStorage.getItem(keyOf(name))),
  readLastGood: (name) => attempt(() => localStorage.getItem(copyOf(name))),
  writeSaved: (name, text) =>
    attempt(() => {
      for (const key of [keyOf(name), copyOf(name)]) localStorage.setItem(key, text);
    }),
  markSavedGood: (name) => attempt(() => copy(keyOf(name), copyOf(name))),
  setSavedAside: (name) => attempt(() => setAside(name)),
  eraseSaved: (name) =>
    attempt(() => {
      for (const key of [copyOf(name), keyOf(name)]) localStorage.removeItem(key);
    }),
};

function setAside(name: SavedName): string {
  const prefix = `${keyOf(name)}.damaged-`;
  const earlier = Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => Number(key.slice(prefix.length)))
    .sort((a, b) => a - b);
  const aside = prefix + ((earlier.at(-1) ?? 0) + 1);
  copy(keyOf(name), aside);
  copy(copyOf(name), keyOf(name));
  localStorage.removeItem(copyOf(name));
  for (const number of earlier.slice(0, 1 - MOST_SET_ASIDE))
    localStorage.removeItem(prefix + number);
  return aside;
}

function copy(from: string, to: string): void {
  const text = localStorage.getItem(from);
  if (text === null) localStorage.removeItem(to);
  else localStorage.setItem(to, text);
}

function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { fault: null, value: work() };
  } catch (error) {
    const { name, message: detail } = error as DOMException;
    return { fault: name === 'QuotaExceededError' ? 'full' : 'other', detail };
  }
}

/** Files in the desktop app, and local storage in a browser. */
export function openStorage(shell: Bridge | undefined): Storage {
  if (shell) return shell.call as Storage;
  return async (call, ...args) => Reflect.apply(LOCAL[call], LOCAL, args);
}

export function onLocalStorageChange(name: SavedName, listener: () => void): void {
  window.addEventListener('storage', ({ key }) => key === keyOf(name) && listener());
  // A page that comes back from the browser's history was told of nothing meanwhile.
  window.addEventListener('pageshow', ({ persisted }) => persisted && listener());
}
