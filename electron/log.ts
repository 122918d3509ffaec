import path from 'node:path';
import { format } from 'node:util';
import logger from 'electron-log/node';

const MAX_COUNTED_ERRORS = 100;

/** Keeps an error that comes in every frame from pushing all else out of the log. */
class RepeatFilter {
  private readonly counts = new Map<string, number>();

  /** The line to log on the 1st, 2nd, 4th, 8th… occurrence of an error. Otherwise null. */
  lineFor(text: string): string | null {
    const count = (this.counts.get(text) ?? 0) + 1;
    if (count === 1 && this.counts.size >= MAX_COUNTED_ERRORS) this.counts.clear();
    this.counts.set(text, count);
    if (count === 1) return text;
    return Number.isInteger(Math.log2(count)) ? `(${count} times) ${text}` : null;
  }
}

/** A full log becomes `main.old.log`, in place of the one before. */
export const MAX_LOG_BYTES = 500_000;
export const MAX_ENTRY_LENGTH = 4000;

// Nothing is written anywhere until `startLog`.
logger.transports.file.level = false;
logger.transports.console.level = false;

const errors = new RepeatFilter();
const textOf = (parts: unknown[]): string => format(...parts).slice(0, MAX_ENTRY_LENGTH);

export const log: Pick<Console, 'info' | 'warn' | 'error'> = {
  info: (...parts) => logger.info(textOf(parts)),
  warn: (...parts) => logger.warn(textOf(parts)),
  error: (...parts) => {
    const line = errors.lineFor(textOf(parts));
    if (line !== null) logger.error(line);
  },
};

export function setLogFolder(folder: string): void {
  const { file } = logger.transports;
  file.resolvePathFn = () => path.join(folder, 'logs', 'main.log');
  file.maxSize = MAX_LOG_BYTES;
  file.level = 'info';
}

/** Called once, before anything is logged. */
export function startLog(folder: string): void {
  setLogFolder(folder);
  logger.transports.console.level = 'warn';
  // With a listener here, Electron shows no dialog of its own.
  process.on('uncaughtException', (error) => log.error('Uncaught in the main process:', error));
  process.on('unhandledRejection', (why) => log.error('Uncaught in the main process:', why));
  // Writing to a closed terminal raises an error, and logging that error would raise the next.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  log.info(`Started, on Electron ${process.versions.electron} and ${process.platform}.`);
}
