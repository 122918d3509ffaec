import type { Devices } from '../app/devices/devices.ts';
import type { Device, PointerId, SeatPointerEvent } from '../input/device.ts';
import type { MouseInput } from '../input/rawMouse.ts';
import type { Stop } from '../platform/store.ts';
import { ORIGIN, type Point } from '../table/layout/geometry.ts';

/** In pixels or counts. A mouse that trembles on a busy table goes nowhere, and is not a visitor. */
const LEAST_TRAVEL = 12;
/** A hand goes that far within this time. A mouse that creeps does not. */
const TRAVEL_MS = 1000;
/** Something that lies on a touch screen is felt again and again, on a spot that no finger keeps to. */
const SAME_SPOT = { pixels: 5, times: 6, amongLast: 24 };

// biome-ignore format: a table
const STEPS: Readonly<Record<string, number | undefined>> = {
  E: 1, S: 1, W: -1, N: -1,
  ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1,
};

const POINTER_INPUTS = {
  down: 'down',
  up: 'up',
  cancel: 'up',
  move: 'move',
  wheel: 'move',
} as const;

/** Something that a person did, with any device at all. */
export interface UserInput {
  readonly device: Device;
  readonly type: 'down' | 'up' | 'move';
  /** When the device did it, which on a busy page is well before it is heard. */
  readonly at: number;
  /** Only the system's pointer and fingers have these two. */
  readonly pointer?: PointerId;
  readonly position?: Point;
  /** A pad's Start. */
  readonly isStart?: boolean;
  /** From an arrow key or a pad's cross: 1 for right or down, and -1 for left or up. */
  readonly step?: number;
}

/** Hears every device, whatever the game makes of it. */
export function listenToUsers(devices: Devices, listener: (input: UserInput) => void): Stop {
  const filter = new NoiseFilter();

  const onPointer = ({ device, pointer, type, position, at }: SeatPointerEvent): void => {
    const hasMoved = filter.hasMovedTo(pointer, position, at);
    const isLyingThere = type === 'down' && device === 'touch' && filter.isFeltAgain(position);
    if ((type === 'move' && !hasMoved) || isLyingThere) return;
    listener({ device, type: POINTER_INPUTS[type], at, pointer, position });
  };

  const onMouse = (device: Device, input: MouseInput): void => {
    const { at } = input;
    if (input.type === 'button') listener({ device, type: input.down ? 'down' : 'up', at });
    else if (input.type !== 'move' || filter.hasMovedBy(device, { x: input.dx, y: input.dy }, at))
      listener({ device, type: 'move', at });
  };

  return devices.listen((event) => {
    if (event.source === 'pointer') onPointer(event.event);
    else if (event.source === 'mouse') onMouse(event.device, event.input);
    else if (event.source === 'phone')
      listener({ device: event.device, type: 'move', at: event.at });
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

/** Tells what a hand does from what a trembling or creeping thing does. */
class NoiseFilter {
  /** Of each pointer that has stirred lately: since when, from where, and where it is now. */
  private readonly stirrings = new Map<PointerId, { since: number; from: Point; to: Point }>();
  private touches: readonly Point[] = [];

  hasMovedTo(pointer: PointerId, to: Point, at: number): boolean {
    this.forgetBefore(at - TRAVEL_MS);
    const { since, from } = this.stirrings.get(pointer) ?? { since: at, from: to };
    const hasMoved = distanceBetween(from, to) >= LEAST_TRAVEL;
    this.stirrings.set(pointer, hasMoved ? { since: at, from: to, to } : { since, from, to });
    return hasMoved;
  }

  hasMovedBy(pointer: PointerId, step: Point, at: number): boolean {
    this.forgetBefore(at - TRAVEL_MS);
    const stirring = this.stirrings.get(pointer) ?? { since: at, from: ORIGIN, to: ORIGIN };
    this.stirrings.set(pointer, stirring);
    return this.hasMovedTo(pointer, { x: stirring.to.x + step.x, y: stirring.to.y + step.y }, at);
  }

  isFeltAgain(touch: Point): boolean {
    const before = this.touches.filter(
      (other) => distanceBetween(other, touch) <= SAME_SPOT.pixels,
    );
    this.touches = [...this.touches, touch].slice(-SAME_SPOT.amongLast);
    return before.length >= SAME_SPOT.times;
  }

  private forgetBefore(time: number): void {
    for (const [pointer, { since }] of this.stirrings)
      if (since < time) this.stirrings.delete(pointer);
  }
}

function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
