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
  /** When the device did it, which on a busy page is well before it is heard. */
  readonly at: number;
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
  padWatchers.add((device, button, isDown, at) =>
    listener({
      device,
      type: isDown ? 'down' : 'up',
      at,
      isStart: button === 'pause',
      step: STEPS[button],
    }),
  );
  for (const type of ['down', 'up'] as const) {
    const onKey = ({ code, timeStamp }: KeyboardEvent): void =>
      listener({ device: 'keyboard', type, at: timeStamp, step: STEPS[code] });
    window.addEventListener(`key${type}`, onKey, { capture: true });
  }
}

function listenToPointers(listener: Listener): void {
  let last = ORIGIN;
  listenToDomPointers(({ device, type, position, at }) => {
    if (type === 'cancel' || (device === 'systemMouse' && systemPointer.isHeld())) return;
    if (type === 'move' && Math.hypot(position.x - last.x, position.y - last.y) < LEAST_TRAVEL)
      return;
    last = position;
    listener({ device, type: type === 'down' || type === 'up' ? type : 'stir', at, position });
  });
}

function listenToSingleMice(listener: Listener): void {
  let travels: Partial<Record<Device, Point>> = {};
  mouseWatchers.add((device, input) => {
    if (input.type === 'button') {
      // Mice come and go, and a click is a good time to forget those that have gone.
      travels = {};
      listener({ device, type: input.down ? 'down' : 'up', at: input.at });
      return;
    }
    if (input.type === 'move') {
      const { x, y } = travels[device] ?? ORIGIN;
      travels[device] = { x: x + input.dx, y: y + input.dy };
      if (Math.hypot(x + input.dx, y + input.dy) < LEAST_TRAVEL) return;
    }
    travels[device] = ORIGIN;
    listener({ device, type: 'stir', at: input.at });
  });
}
