// The game has no test mode. It is set up through the files in its data folder.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { hashPin } from '../../electron/kiosk/pin.ts';
import {
  DEFAULT_PREFERENCES,
  type Preferences,
  writePreferences,
} from '../../engine/formats/preferences.ts';

/** Runs `work` with a new, empty data folder, and removes the folder afterwards. */
export async function withDataFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(path.join(tmpdir(), 'crease-cafe-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function writeSettings(folder: string, settings: Partial<Preferences>): void {
  const text = writePreferences({ ...DEFAULT_PREFERENCES, ...settings });
  writeFileSync(path.join(folder, 'settings.json'), text);
}

/** A saved set-up that seats this many people, and no bots. */
export function setupOfPeople(count: number): Preferences['setup'] {
  const players = Array.from({ length: count }, () => ({ kind: 'person' as const, name: '' }));
  return { ...DEFAULT_PREFERENCES.setup, players };
}

/** `settings` are keys of kiosk.json, with their values as an owner would write them. */
export async function writeKioskFile(
  folder: string,
  pin: string | null,
  settings: Record<string, unknown> = {},
): Promise<void> {
  const values = { version: 1, ...settings, pin: pin && (await hashPin(pin)) };
  writeFileSync(path.join(folder, 'kiosk.json'), JSON.stringify(values, null, 2));
}
