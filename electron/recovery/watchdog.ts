import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Answers } from '../gate.ts';
import type { RecoveryCalls } from './contract.ts';
import { log } from './log.ts';

/** `url` is the page to bring back. */
export function watchOver(_window: BrowserWindow, _url: string): Answers<RecoveryCalls> {
  return { logError: { takes: z.tuple([z.string()]), run: (message) => log.error(message) } };
}
