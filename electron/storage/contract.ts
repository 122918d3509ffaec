export interface StorageCalls {
  /** Null if nothing is saved yet. */
  readSettings(): string | null;
  writeSettings(text: string): void;
  /** Moves a damaged file out of the way, so that it is never overwritten. */
  setSettingsAside(): void;
}
