// The one contract between the window and the main process. Types only, so all sides may import it.

/** Everything that the window may ask for. */
export interface Calls {
  /** Null if nothing is saved yet. */
  readSettings(): string | null;
  writeSettings(text: string): void;
  /** Moves a damaged file out of the way, so that it is never overwritten. */
  setSettingsAside(): void;
  toggleFullScreen(): void;
  quit(): void;
}

export type CallName = keyof Calls;

export type Channel = 'crease-cafe:call';

export interface Bridge {
  call<Name extends CallName>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>>;
}

declare global {
  interface Window {
    /** Absent in a browser. */
    readonly desktop?: Bridge;
  }
}
