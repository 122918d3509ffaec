import { app } from 'electron';
import type { Flags } from '../flags.ts';
import { ownAppImage } from './appImage.ts';
import { STAY_CLOSED } from './quit.ts';

const MARK = 'CREASE_CAFE_PIN_ASKED';

/**
 * `--set-pin` counts only in the start that it was typed for. The watchdog and systemd repeat a
 * command line, at a time when it may be a customer who is there.
 */
export function takeSetPin({ setsPin }: Flags): boolean {
  const isRepeated = MARK in process.env || STAY_CLOSED !== null;
  // A restart inherits it.
  if (setsPin) process.env[MARK] = '1';
  return setsPin && !isRepeated;
}

/** Under the systemd unit it only ends, or two games would start. */
export function restartApp(): void {
  const execPath = ownAppImage() ?? process.execPath;
  if (STAY_CLOSED === null) app.relaunch({ execPath, args: process.argv.slice(1) });
  app.exit(1);
}
