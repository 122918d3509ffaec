import type { BackEndName, MiceEvent, MiceTrouble } from '../../electron/mice/events.ts';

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

export function lineFor(event: MiceEvent): string {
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
