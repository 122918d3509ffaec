import type { Device } from '../../input/device.ts';
import { listenToDomPointers } from '../../input/domPointers.ts';
import { ORIGIN, type Point } from '../../layout/geometry.ts';
import { systemPointer } from '../../platform/mice.ts';
import { mouseWatchers, padWatchers } from '../devices.ts';

/** In pixels or counts. A mouse that trembles on a busy table goes nowhere, and is not a visitor. */
const LEAST_TRAVEL = 12;

// biome-ignore format: a table
const STEPS: Readonly<Record<string, number | undefined>> = {
  E: 1, S: 1, W: -1, N: -1,
  ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1,
};

/** A sign of life, from any device at all. */
export interface Sign {
  readonly device: Device;
  readonly type: 'down' | 'up' | 'stir';
  /** Only the system's pointer and fingers have one. */
  readonly position?: Point;
  /** A pad's Start. */
  readonly isStart?: boolean;
  /** From an arrow key or a pad's cross: 1 for right or down, and -1 for left or up. */
  readonly step?: number;
}

type Listener = (sign: Sign) => void;

/** Hears every device, whatever the game makes of it. */
export function listenForSigns(listener: Listener): void {
  listenToPointers(listener);
  listenToSingleMice(listener);
  padWatchers.add((device, button, isDown) =>
    listener({
      device,
      type: isDown ? 'down' : 'up',
      isStart: button === 'pause',
      step: STEPS[button],
    }),
  );
  const options = { capture: true };
  window.addEventListener(
    'keydown',
    ({ code }) => listener({ device: 'keyboard', type: 'down', step: STEPS[code] }),
    options,
  );
  window.addEventListener('keyup', () => listener({ device: 'keyboard', type: 'up' }), options);
}

function listenToPointers(listener: Listener): void {
  let last = ORIGIN;
  listenToDomPointers(({ device, type, position }) => {
    if (type === 'cancel' || (device === 'systemMouse' && systemPointer.isHeld())) return;
    if (type === 'move' && Math.hypot(position.x - last.x, position.y - last.y) < LEAST_TRAVEL)
      return;
    last = position;
    listener({ device, type: type === 'down' || type === 'up' ? type : 'stir', position });
  });
}

function listenToSingleMice(listener: Listener): void {
  let travels: Partial<Record<Device, Point>> = {};
  mouseWatchers.add((device, input) => {
    if (input.type === 'button') {
      // Mice come and go, and a click is a good time to forget those that have gone.
      travels = {};
      listener({ device, type: input.down ? 'down' : 'up' });
      return;
    }
    if (input.type === 'move') {
      const { x, y } = travels[device] ?? ORIGIN;
      travels[device] = { x: x + input.dx, y: y + input.dy };
      if (Math.hypot(x + input.dx, y + input.dy) < LEAST_TRAVEL) return;
    }
    travels[device] = ORIGIN;
    listener({ device, type: 'stir' });
  });
}
