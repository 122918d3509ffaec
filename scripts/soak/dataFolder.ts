import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { hashPin } from '../../electron/kiosk/pin.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Pace } from './pace.ts';

/** Too long for a monkey to guess. */
const PIN = '730194826550';
const SAVED_FILES = ['match.json', 'records.json'];

/** Gives `work` a new data folder, of a kiosk that has been set up. */
export async function withKioskFolder<Result>(
  { idleSeconds }: Pace,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(path.join(tmpdir(), 'crease-cafe-soak-'));
  const settings = { version: 1, idleSeconds, matchLength: 'short', pin: await hashPin(PIN) };
  writeFileSync(path.join(folder, 'kiosk.json'), JSON.stringify(settings));
  try {
    return await work(folder);
  } finally {
    chmodSync(folder, 0o700);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Cuts it short, as a failing disk might. One that is not there yet is left empty. */
export function damageSavedFile(folder: string, dice: Dice): void {
  const file = path.join(folder, dice.pick(SAVED_FILES));
  const text = textOf(file);
  writeFileSync(file, text.slice(0, dice.between(0, text.length)));
}

/** Of everything in it, Chromium's caches too. Files may come and go meanwhile. */
export function bytesIn(file: string): number {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return orIfGone([], () => readdirSync(file)).reduce(
    (sum, name) => sum + bytesIn(path.join(file, name)),
    0,
  );
}

/** The lines of all the app's logs, oldest first. */
export function logLinesIn(folder: string): string[] {
  const logs = path.join(folder, 'logs');
  // The older file has the longer name.
  const names = existsSync(logs) ? readdirSync(logs).sort((a, b) => b.length - a.length) : [];
  return names.flatMap((name) => textOf(path.join(logs, name)).split('\n')).filter(Boolean);
}

function textOf(file: string): string {
  return orIfGone('', () => readFileSync(file, 'utf8'));
}

function orIfGone<Value>(otherwise: Value, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return otherwise;
    throw error;
  }
}
