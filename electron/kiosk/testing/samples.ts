import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { tempFolder } from '../../testing/tempFolder.ts';

export const SAMPLE = readFileSync(new URL('kiosk-1.jsonc', import.meta.url), 'utf8');
export const SAMPLE_2 = readFileSync(new URL('kiosk-2.jsonc', import.meta.url), 'utf8');
export const SAMPLE_PIN = '2468';
export const LOCK_SAMPLE = readFileSync(new URL('kiosk-lock-1.json', import.meta.url), 'utf8');

/** A data folder, with `contents` as its kiosk.json. */
export function dataFolder(contents = null) {
  const folder = tempFolder();
  const file = path.join(folder, 'kiosk.json');
  const write = (data) => writeFileSync(file, data);
  if (contents !== null) write(contents);
  return { folder, file, write, read: () => readFileSync(file, 'utf8') };
}
