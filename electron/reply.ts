import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { type Flags, HELP, requestOf, WrongFlag } from './flags.ts';

/** The usual status for a wrong command line. Starting again would not mend it. */
const MISUSE = 2;

export interface Start {
  readonly flags: Flags;
  /** Chromium's own. */
  readonly switches: readonly string[];
}

/** To be printed, on standard error unless the status is 0, before the program ends. */
export interface Answer {
  readonly text: string;
  readonly status: number;
}

/** What a command line comes to. For a start, its data folder is there afterwards. */
export function replyTo(args: readonly string[], typedIn: string): Start | Answer {
  try {
    const request = requestOf(args, typedIn);
    if (request.wants !== 'play') {
      return { text: request.wants === 'help' ? HELP : manifest.version, status: 0 };
    }
    if (request.flags.dataFolder) provideFolder(request.flags.dataFolder);
    return request;
  } catch (error) {
    if (!(error instanceof WrongFlag)) throw error;
    return { text: `crease-cafe: ${error.message}\n--help lists the flags.`, status: MISUSE };
  }
}

/** A folder that can only be read will do: the game says that it cannot save, and plays on. */
function provideFolder(folder: string): void {
  try {
    makeFolder(folder);
    if (!statSync(folder).isDirectory()) throw new Error('it is a file');
    accessSync(folder, constants.R_OK | constants.X_OK);
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const why = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new WrongFlag(`--data-dir: "${folder}" cannot be used: ${why}.`);
  }
}

/** Node's own `recursive` never returns where a system refuses with "no such file", as /proc does. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  const parent = path.dirname(folder);
  if (parent !== folder) makeFolder(parent);
  mkdirSync(folder);
}
