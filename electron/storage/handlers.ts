import { z } from 'zod';
import type { IpcHandlers } from '../bridge.ts';
import { log } from '../log.ts';
import type { Outcome, SavedName, StorageCalls } from './contract.ts';
import { faultOf, SavedFile } from './savedFile.ts';

const MAX_BYTES: Readonly<Record<SavedName, number>> = {
  settings: 100_000,
  match: 1_000_000,
  records: 1_000_000,
  profiles: 1_000_000,
  pads: 100_000,
  services: 100_000,
  tournament: 1_000_000,
};

/** `onQuit` is given a last try at whatever the disk has refused. */
export function storageHandlers(
  folder: string,
  onQuit: (retry: () => void) => void,
): IpcHandlers<StorageCalls> {
  const fileOf = (name: SavedName): SavedFile => new SavedFile(folder, name, MAX_BYTES[name]);
  const files = {
    settings: fileOf('settings'),
    match: fileOf('match'),
    records: fileOf('records'),
    profiles: fileOf('profiles'),
    pads: fileOf('pads'),
    services: fileOf('services'),
    tournament: fileOf('tournament'),
  };
  const unsaved = new Map<SavedName, string>();
  const write = (name: SavedName, text: string): void => {
    unsaved.set(name, text);
    files[name].write(text);
    unsaved.delete(name);
  };
  const erase = (name: SavedName): void => {
    unsaved.delete(name);
    files[name].erase();
  };
  onQuit(() => {
    for (const [name, text] of [...unsaved]) attempt(() => write(name, text));
  });

  const savedName = z.enum([
    'settings',
    'match',
    'records',
    'profiles',
    'pads',
    'services',
    'tournament',
  ]);
  const args = z.tuple([savedName]);
  return {
    readSaved: { args, run: (name) => attempt(() => files[name].read()) },
    readLastGood: { args, run: (name) => attempt(() => files[name].readLastGood()) },
    writeSaved: {
      args: z.tuple([savedName, z.string()]),
      run: (name, text) => attempt(() => write(name, text)),
    },
    markSavedGood: { args, run: (name) => attempt(() => files[name].markGood()) },
    setSavedAside: { args, run: (name) => attempt(() => files[name].setAside()) },
    eraseSaved: { args, run: (name) => attempt(() => erase(name)) },
  };
}

function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { fault: null, value: work() };
  } catch (error) {
    const fault = faultOf(error);
    log.info(`The data folder refused: ${fault.detail}`);
    return fault;
  }
}
