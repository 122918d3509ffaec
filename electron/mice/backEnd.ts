// The interface between the mouse reader and each system's input API.
import type { BackEndName, MiceEvent, MiceTrouble } from './events.ts';

type WithoutDevice<Event> = Event extends { at: number } ? Omit<Event, 'device'> : never;

/** A move, a turn of the wheel or a button, timed on the reader's clock. */
export type Input = WithoutDevice<MiceEvent>;

/** Unplugging a mouse reports a release. Back ends drop that, or it would finish a fold. */
export function isRelease(input: Input): boolean {
  return input.type === 'button' && !input.down;
}

/** The system's id of one of its devices. It may be reused after the device is unplugged. */
export type SystemDeviceId = string | number;

export interface Mouse {
  /** The same for all system devices of one mouse, for as long as it stays plugged in. */
  readonly key: string;
  readonly name: string;
  /** It may be no real mouse (a keyboard's pointer, say), so it counts only once it has input. */
  readonly isUnconfirmed?: boolean;
}

export interface DeviceEvents {
  plugged(systemId: SystemDeviceId, mouse: Mouse): void;
  unplugged(systemId: SystemDeviceId): void;
  input(systemId: SystemDeviceId, input: Input): void;
}

export interface BackEnd {
  readonly name: BackEndName;
  /**
   * Resolves once the mice that are present have been reported, and reads on until the process
   * ends. Throws `BackEndError` if it cannot work here, before reporting anything.
   */
  start(reports: DeviceEvents): Promise<void>;
}

/** A failure that restarting the reader would not cure. */
export class BackEndError extends Error {
  constructor(
    readonly trouble: MiceTrouble,
    detail: string,
  ) {
    super(detail);
  }
}

/** The reader's clock, in milliseconds. On Linux it is CLOCK_MONOTONIC. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

type Move = Extract<Input, { type: 'move' }>;

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Turns the positions of a tablet, or of a virtual machine's pointer, into moves. */
export class AbsolutePointer {
  private x?: number;
  private y?: number;

  constructor(
    private readonly xRange: Range,
    private readonly yRange: Range,
  ) {}

  /** Devices leave out an axis that has not changed. There is no move until both are known. */
  moveTo(at: number, x = this.x, y = this.y): Move[] {
    const from = { x: this.x, y: this.y };
    this.x = x;
    this.y = y;
    if (x === undefined || y === undefined || (x === from.x && y === from.y)) return [];
    const [dx, dy] = [x - (from.x ?? x), y - (from.y ?? y)];
    return [{ type: 'move', at, dx, dy, x: share(x, this.xRange), y: share(y, this.yRange) }];
  }
}

function share(value: number, { min, max }: Range): number {
  return max > min ? Math.min(Math.max((value - min) / (max - min), 0), 1) : 0;
}
