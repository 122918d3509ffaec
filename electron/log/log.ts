import path from 'node:path';
import { format } from 'node:util';
import logger from 'electron-log/node';
import { Repeats } from './repeats.ts';

/** A full log becomes `main.old.log`, in place of the one before. */
export const MOST_LOG_BYTES = 500_000;
export const LONGEST_ENTRY = 4000;

logger.transports.file.level = false;
logger.transports.console.level = 'warn';

const errors = new Repeats();
const textOf = (parts: unknown[]): string => format(...parts).slice(0, LONGEST_ENTRY);

export const log: Pick<Console, 'info' | 'warn' | 'error'> = {
  info: (...parts) => logger.info(textOf(parts)),
  warn: (...parts) => logger.warn(textOf(parts)),
  error: (...parts) => {
    const line = errors.lineFor(textOf(parts));
    if (line !== null) logger.error(line);
  },
};

export function logInto(folder: string): void {
  const { file } = logger.transports;
  file.resolvePathFn = () => path.join(folder, 'logs', 'main.log');
  file.maxSize = MOST_LOG_BYTES;
  file.level = 'info';
}

/** Called once, before anything is logged. */
export function startLog(folder: string): void {
  logInto(folder);
  // With a listener here, Electron shows no dialog of its own.
  process.on('uncaughtException', (error) => log.error('Uncaught in the main process:', error));
  process.on('unhandledRejection', (why) => log.error('Uncaught in the main process:', why));
  // A terminal that has been closed would make an error of every line, and a line of every error.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  log.info(`Started, on Electron ${process.versions.electron} and ${process.platform}.`);
}
