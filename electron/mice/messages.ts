// What passes over the port between the reader and the page.

import type { Pong } from '../clockOffset.ts';
import type { MiceEvent } from './events.ts';

/** The main process sends the page a new port on this channel for each reader that it starts. */
export type PortChannel = 'crease-cafe:mice';

/** A ping, which is the time on the page's clock, or the acknowledgement of a batch of events. */
export type PageMessage = number | 'received';

export type ReaderMessage = Pong | { readonly events: readonly MiceEvent[] };
