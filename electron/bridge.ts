// The one contract between the window and the main process. Types only, so all sides may import it.

import type { MiceEvent } from './mice/events.ts';

export type * from './mice/events.ts';

/** Everything that the window may ask for. */
export interface Calls {
  /** Null if nothing is saved yet. */
  readSettings(): string | null;
  writeSettings(text: string): void;
  /** Moves a damaged file out of the way, so that it is never overwritten. */
  setSettingsAside(): void;
  toggleFullScreen(): void;
  quit(): void;
  /** For `listenToMice`, which takes the port that each reader sends. */
  startMouseReader(): void;
  stopMouseReader(): void;
}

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
}

declare global {
  interface Window {
    /** Absent in a browser. */
    readonly desktop?: Bridge;
  }
}
