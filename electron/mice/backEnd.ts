// The interface between the mouse reader and each system's input API.

import type { BackEndName, MiceEvent, MiceTrouble } from './events.ts';

type WithoutDevice<Event> = Event extends { at: number } ? Omit<Event, 'device'> : never;

/** A move, a turn of the wheel or a button, timed on the reader's clock. */
export type Input = WithoutDevice<MiceEvent>;

/**
 * Systems report a release when a mouse is unplugged. Back ends drop it, or it would finish a fold.
 */
export function isRelease(input: Input): boolean {
  return input.type === 'button' && !input.down;
}

/** The system's id of one of its devices. It may be reused after the device is unplugged. */
export type SystemDeviceId = string | number;

export interface Mouse {
  /**
   * The same for all system devices of one mouse, and for the next reader while it stays plugged
   * in.
   */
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
