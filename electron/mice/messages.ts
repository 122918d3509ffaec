// What passes over the port between the reader and the page.

import type { MiceEvent } from './events.ts';

/** The main process sends the page a new port on this channel for each reader that it starts. */
export type PortChannel = 'crease-cafe:mice';

/** The page sends the time on its clock, and gets it back with the time on the reader's. */
export interface Pong {
  readonly askedAt: number;
  readonly answeredAt: number;
}

export type ReaderMessage = Pong | { readonly events: readonly MiceEvent[] };
