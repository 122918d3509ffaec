import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { type Flags, HELP, parseFlags, UsageError } from './flags.ts';

/** The usual status for a wrong command line. The systemd unit does not restart after it. */
const USAGE_STATUS = 2;

export interface Launch {
  readonly flags: Flags;
  /** The switches that are passed on to Chromium. */
  readonly switches: readonly string[];
}

/** The program prints `text`, on standard error unless the status is 0, and exits. */
export interface Exit {
  readonly text: string;
  readonly status: number;
}

/** Decides whether the game launches or exits. For a launch, it also creates the data folder. */
export function readCommandLine(args: readonly string[], cwd: string): Launch | Exit {
  try {
    const parsed = parseFlags(args, cwd);
    if (parsed.action !== 'play') {
      return { text: parsed.action === 'help' ? HELP : manifest.version, status: 0 };
    }
    if (parsed.flags.dataFolder) ensureDataFolder(parsed.flags.dataFolder);
    return parsed;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { text: `crease-cafe: ${error.message}\n--help lists the flags.`, status: USAGE_STATUS };
  }
}

/** A folder that can only be read will do: the game says that it cannot save, and plays on. */
function ensureDataFolder(folder: string): void {
  try {
    makeFolder(folder);
    if (!statSync(folder).isDirectory()) throw new Error('it is a file');
    accessSync(folder, constants.R_OK | constants.X_OK);
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const why = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new UsageError(`--data-dir: "${folder}" cannot be used: ${why}.`);
  }
}

/**
 * Node's own `recursive` never returns where a system refuses with "no such file", as /proc does.
 */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  const parent = path.dirname(folder);
  if (parent !== folder) makeFolder(parent);
  mkdirSync(folder);
}
