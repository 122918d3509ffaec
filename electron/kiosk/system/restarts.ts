import type { Flags } from '../../flags.ts';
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
