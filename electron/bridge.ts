// The one contract between the window and the main process. Types only, so all sides may import it.

import type { KioskCalls, KioskState } from './kiosk/contract.ts';
import type { MiceEvent } from './mice/events.ts';
import type { PictureCalls } from './pictures/contract.ts';
import type { RecoveryCalls } from './recovery/contract.ts';
import type { StorageCalls } from './storage/contract.ts';

export type * from './kiosk/contract.ts';
export type * from './mice/events.ts';
export type * from './pictures/contract.ts';
export type * from './recovery/contract.ts';
export type * from './storage/contract.ts';

export interface WindowCalls {
  /** A kiosk refuses it. */
  toggleFullScreen(): void;
  /** A kiosk refuses it, unless the operator has unlocked it. */
  quit(): void;
}

export interface MiceCalls {
  /** For `listenToMice`, which takes the port that each reader sends. */
  startMouseReader(): void;
  stopMouseReader(): void;
}

/** Everything that the window may ask for. */
export interface Calls
  extends WindowCalls,
    MiceCalls,
    StorageCalls,
    RecoveryCalls,
    KioskCalls,
    PictureCalls {}

export type CallName = keyof Calls;

export type Channel = 'crease-cafe:call';

export interface Bridge {
  call<Name extends CallName>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>>;
  /**
   * Reads the mice until the returned function is called. Each mouse's events come in order, a batch
   * at a time, with their times on the clock of the page's `performance.now`. Within a batch, its
   * moves in one direction are joined.
   */
  listenToMice(listener: (events: readonly MiceEvent[]) => void): () => void;
  /** Tells of every change, for the life of the page. */
  listenToKiosk(listener: (state: KioskState) => void): void;
}

declare global {
  interface Window {
    /** Absent in a browser. */
    readonly desktop?: Bridge;
  }
}
