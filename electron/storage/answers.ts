import { z } from 'zod';
import type { Answers } from '../answers.ts';
import { log } from '../log/log.ts';
import type { Outcome, SavedName, StorageCalls } from './contract.ts';
import { faultOf } from './faults.ts';
import { SavedFile } from './savedFile.ts';

const MOST_BYTES: Readonly<Record<SavedName, number>> = {
  settings: 100_000,
  match: 1_000_000,
  records: 1_000_000,
  profiles: 1_000_000,
};

export function storageAnswers(folder: string): Answers<StorageCalls> {
  const fileOf = (name: SavedName): SavedFile => new SavedFile(folder, name, MOST_BYTES[name]);
  const files = {
    settings: fileOf('settings'),
    match: fileOf('match'),
    records: fileOf('records'),
    profiles: fileOf('profiles'),
  };
  const savedName = z.enum(['settings', 'match', 'records', 'profiles']);
  const takes = z.tuple([savedName]);
  return {
    readSaved: { takes, run: (name) => attempt(() => files[name].read()) },
    readLastGood: { takes, run: (name) => attempt(() => files[name].readLastGood()) },
    writeSaved: {
      takes: z.tuple([savedName, z.string()]),
      run: (name, text) => attempt(() => files[name].write(text)),
    },
    markSavedGood: { takes, run: (name) => attempt(() => files[name].markGood()) },
    setSavedAside: { takes, run: (name) => attempt(() => files[name].setAside()) },
    eraseSaved: { takes, run: (name) => attempt(() => files[name].erase()) },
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
