export type SavedName =
  'settings' | 'match' | 'records' | 'profiles' | 'pads' | 'services' | 'tournament';

export interface StorageFault {
  readonly fault: 'full' | 'readOnly' | 'forbidden' | 'tooLarge' | 'other';
  /** In the system's own words. */
  readonly detail: string;
}

/** A disk failure is returned and not thrown, because an error loses its code over IPC. */
export type Outcome<T> = { readonly fault: null; readonly value: T } | StorageFault;

export interface StorageCalls {
  /** Null if nothing is saved yet. */
  readSaved(name: SavedName): Outcome<string | null>;
  readLastGood(name: SavedName): Outcome<string | null>;
  writeSaved(name: SavedName, text: string): Outcome<void>;
  /** Makes what was just read the last good copy. */
  markSavedGood(name: SavedName): Outcome<void>;
  /** Keeps a damaged file under the name that is returned. The last good copy takes its place. */
  setSavedAside(name: SavedName): Outcome<string>;
  eraseSaved(name: SavedName): Outcome<void>;
}
