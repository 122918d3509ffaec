// The one contract between the window and the main process. Types only, so all sides may import it.

import type { z } from 'zod';
import type { KioskCalls, KioskState } from './kiosk/contract.ts';
import type { MiceEvent } from './mice/events.ts';
import type { PhoneCalls, ServerMessage } from './phones/contract.ts';
import type { PictureCalls } from './pictures/contract.ts';
import type { RecoveryCalls } from './recovery/contract.ts';
import type { StorageCalls } from './storage/contract.ts';

export type * from './kiosk/contract.ts';
export type * from './mice/events.ts';
export type * from './phones/contract.ts';
export type * from './pictures/contract.ts';
export type * from './recovery/contract.ts';
export type * from './storage/contract.ts';

export interface WindowCalls {
  /** A kiosk refuses it. */
  toggleFullScreen(): void;
  /** A kiosk refuses it, unless the operator has unlocked it. */
  quit(): void;
  /** Holds the screen saver off for a few minutes. */
  notePadUse(): void;
  /** Chromium lets a page take the pointer only after a click or a key, and Esc is neither. */
  allowPointerLock(): void;
  /** Writes a CSV file among the downloads, and gives its path. A kiosk must be unlocked. */
  exportTable(name: string, text: string): string;
}

export interface MiceCalls {
  /** Only for the preload's `listenToMice`, which receives a port from each new reader. */
  startMouseReader(): void;
  stopMouseReader(): void;
}

/** Every IPC call that the page may make. */
export interface Calls
  extends WindowCalls,
    MiceCalls,
    PhoneCalls,
    StorageCalls,
    RecoveryCalls,
    KioskCalls,
    PictureCalls {}

export type CallName = keyof Calls;

/** The main process's side of some calls: for each, a schema of its arguments and what it does. */
export type IpcHandlers<SomeCalls> = {
  readonly [Name in keyof SomeCalls]: SomeCalls[Name] extends (...args: infer Args) => infer Result
    ? { readonly args: z.ZodType<Args>; run(...args: Args): Result | Promise<Result> }
    : never;
};

export type Channel = 'crease-cafe:call';

export interface Bridge {
  call<Name extends CallName>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>>;
  /**
   * Reads the mice until the returned function is called. Each mouse's events come in order, a
   * batch at a time, with their times on the clock of the page's `performance.now`. Within a batch,
   * its moves in one direction are joined.
   */
  listenToMice(listener: (events: readonly MiceEvent[]) => void): () => void;
  /** Reports every change of the kiosk's state, for as long as the page lives. */
  listenToKiosk(listener: (state: KioskState) => void): void;
  /** Reports all that the phones' server says, for as long as the page lives. */
  listenToPhones(listener: (message: ServerMessage) => void): void;
}

declare global {
  interface Window {
    /** Absent in a browser. */
    readonly desktop?: Bridge;
  }
}
