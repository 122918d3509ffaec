import type { Devices } from '../app/devices/devices.ts';
import type { Device, SeatPointerEvent } from '../input/device.ts';
import type { MouseInput } from '../input/rawMouse.ts';
import type { Stop } from '../platform/store.ts';
import { ORIGIN, type Point } from '../table/layout/geometry.ts';

/** In pixels or counts. A mouse that trembles on a busy table goes nowhere, and is not a visitor. */
const LEAST_TRAVEL = 12;

// biome-ignore format: a table
const STEPS: Readonly<Record<string, number | undefined>> = {
  E: 1, S: 1, W: -1, N: -1,
  ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1,
};

/** Something that a person did, with any device at all. */
export interface UserInput {
  readonly device: Device;
  readonly type: 'down' | 'up' | 'move';
  /** When the device did it, which on a busy page is well before it is heard. */
  readonly at: number;
  /** Only the system's pointer and fingers have one. */
  readonly position?: Point;
  /** A pad's Start. */
  readonly isStart?: boolean;
  /** From an arrow key or a pad's cross: 1 for right or down, and -1 for left or up. */
  readonly step?: number;
}

/** Hears every device, whatever the game makes of it. */
export function listenToUsers(devices: Devices, listener: (input: UserInput) => void): Stop {
  let lastPosition = ORIGIN;
  let travels: Partial<Record<Device, Point>> = {};

  const onPointer = ({ device, type, position, at }: SeatPointerEvent): void => {
    const travel = Math.hypot(position.x - lastPosition.x, position.y - lastPosition.y);
    if (type === 'cancel' || (type === 'move' && travel < LEAST_TRAVEL)) return;
    lastPosition = position;
    listener({ device, type: type === 'down' || type === 'up' ? type : 'move', at, position });
  };
  const onMouse = (device: Device, input: MouseInput): void => {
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
    listener({ device, type: 'move', at: input.at });
  };

  return devices.listen((event) => {
    if (event.source === 'pointer') onPointer(event.event);
    else if (event.source === 'mouse') onMouse(event.device, event.input);
    else {
      const { device, name, isDown, at } = event;
      listener({
        device,
        type: isDown ? 'down' : 'up',
        at,
        isStart: name === 'pause',
        step: STEPS[name],
      });
    }
  });
}
