import type { MiceEvent } from '../../electron/mice/events.ts';
import { readMice } from '../../electron/mice/readMice.ts';
import { lineFor } from './lines.ts';

const USAGE = `Usage: npm run -s mice [-- --json]

Lists the mice that the game can see, and prints their events until Ctrl+C.

  --json   one JSON object a line`;

const CANNOT_READ = 1;
const BAD_USAGE = 2;

const args = process.argv.slice(2);
const wantsJson = args.includes('--json');
const unknown = args.find((arg) => arg !== '--json');

function print(events: readonly MiceEvent[]): void {
  const isTrouble = events[0].type === 'trouble';
  if (isTrouble) process.exitCode = CANNOT_READ;
  if (wantsJson) console.log(events.map((event) => JSON.stringify(event)).join('\n'));
  else console[isTrouble ? 'error' : 'log'](events.map(lineFor).join('\n'));
}

function fail(error: Error): void {
  print([{ type: 'trouble', trouble: 'readerFailing', detail: error.message }]);
  process.exit();
}

// A reader such as `head` may leave early, and that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

if (args.includes('--help') || args.includes('-h')) {
  console.log(USAGE);
} else if (unknown !== undefined) {
  console.error(`error: there is no option ${unknown}\n\n${USAGE}`);
  process.exitCode = BAD_USAGE;
} else {
  process.on('uncaughtException', fail);
  void readMice({ onEvents: print });
}
