import type { BackEndName, MiceEvent, MiceTrouble } from '../../electron/mice/events.ts';
import { readMice } from '../../electron/mice/readMice.ts';
import { exitWhenOutputFails, optionsOrExit } from '../lib/cli.ts';

const BACK_ENDS: Readonly<Record<BackEndName, string>> = {
  xinput: 'XInput 2',
  evdev: 'evdev',
  rawInput: 'Raw Input',
  ioHid: 'IOHIDManager',
};

const ADVICE: Readonly<Record<MiceTrouble, string>> = {
  noDeviceAccess: 'Install the udev rule, as docs/installing.md describes.',
  noInputMonitoring:
    'Allow this terminal under System Settings, Privacy & Security, Input Monitoring.',
  unsupported: 'The game plays on with one mouse.',
  readerFailing: 'The game plays on with one mouse.',
};

function lineFor(event: MiceEvent): string {
  switch (event.type) {
    case 'ready':
      return `Reading mice through ${BACK_ENDS[event.backEnd]}. Press Ctrl+C to stop.`;
    case 'trouble':
      return `Mice cannot be told apart. ${event.detail} ${ADVICE[event.trouble]}`;
    case 'added':
      return `mouse ${event.device}  added    ${event.name}`;
    case 'removed':
      return `mouse ${event.device}  removed`;
    case 'button':
      return `mouse ${event.device}  button   ${event.button} ${event.down ? 'down' : 'up'}`;
    case 'wheel':
      return `mouse ${event.device}  wheel    ${pair(event.dx, event.dy)}`;
    case 'move': {
      const { device, dx, dy, x, y } = event;
      const position = x === undefined || y === undefined ? '' : `  to ${pair(x, y)}`;
      return `mouse ${device}  move     ${pair(dx, dy)}${position}`;
    }
  }
}

function pair(...values: [number, number]): string {
  return values.map((value) => Number(value.toFixed(3))).join(', ');
}

const USAGE = `Usage: npm run -s mice [-- --json]

Lists the mice that the game can see, and prints their events until Ctrl+C.

  --json   one JSON object a line`;

const CANNOT_READ = 1;

const { json: wantsJson } = optionsOrExit((args) => {
  const unknown = args.find((arg) => !['--json', '--help', '-h'].includes(arg));
  const help = args.includes('--help') || args.includes('-h');
  if (unknown !== undefined && !help) throw new Error(`there is no option ${unknown}`);
  return { help, json: args.includes('--json') };
}, USAGE);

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

exitWhenOutputFails();
process.on('uncaughtException', fail);
void readMice({ onEvents: print });
