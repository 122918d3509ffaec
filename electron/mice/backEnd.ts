// What a system's way of reading mice must offer.

import type { BackEndName, MiceEvent, MiceTrouble } from './events.ts';

type Anonymous<Event> = Event extends { at: number } ? Omit<Event, 'device'> : never;

/** A move, a turn of the wheel or a button, timed on the reader's clock. */
export type Input = Anonymous<MiceEvent>;

/** A release that the system makes up at an unplugging is left out, or it would finish a fold. */
export function isRelease(input: Input): boolean {
  return input.type === 'button' && !input.down;
}

/** The system's name for one of its devices. It may be used again after an unplugging. */
export type Part = string | number;

export interface Mouse {
  /** The same for all parts of one mouse, and for the next reader while it stays plugged in. */
  readonly key: string;
  readonly name: string;
  /** It may be no mouse at all, such as a server's built-in pointer, so it counts once it acts. */
  readonly isDoubtful?: boolean;
}

export interface Reports {
  plugged(part: Part, mouse: Mouse): void;
  unplugged(part: Part): void;
  input(part: Part, input: Input): void;
}

export interface BackEnd {
  readonly name: BackEndName;
  /**
   * Resolves once the mice that are present have been reported, and reads on until the process
   * ends. Throws `Trouble` if it cannot work here, before reporting anything.
   */
  start(reports: Reports): Promise<void>;
}

/** A cause that starting the reader again would not cure. */
export class Trouble extends Error {
  constructor(
    readonly trouble: MiceTrouble,
    detail: string,
  ) {
    super(detail);
  }
}
