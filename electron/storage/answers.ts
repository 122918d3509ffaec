import { z } from 'zod';
import type { Answers } from '../gate.ts';
import type { StorageCalls } from './contract.ts';
import { SettingsFile } from './settingsFile.ts';

const LONGEST_SETTINGS = 100_000;

export function storageAnswers(folder: string): Answers<StorageCalls> {
  const settings = new SettingsFile(folder);
  return {
    readSettings: { takes: z.tuple([]), run: () => settings.read() },
    writeSettings: {
      takes: z.tuple([z.string().max(LONGEST_SETTINGS)]),
      run: (text) => settings.write(text),
    },
    setSettingsAside: { takes: z.tuple([]), run: () => settings.setAside() },
  };
}
