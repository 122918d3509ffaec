import { createStore, type StoreApi } from 'zustand';
import { CUT_OFF_FORMAT, type CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import type { Format } from '../../../engine/formats/format.ts';
import {
  DEFAULT_PREFERENCES,
  PREFERENCES_FORMAT,
  type Preferences,
} from '../../../engine/formats/preferences.ts';
import {
  NO_PROFILES,
  PROFILES_FORMAT,
  type Profiles,
  type Progress,
} from '../../../engine/formats/profiles.ts';
import { profileNamed, progressOf, withProgress } from '../../../engine/practice/roster.ts';
import type { SavedName } from '../../platform/shell.ts';
import type { Storage } from '../../platform/storage.ts';
import { SavedFile, type StorageProblem } from './savedFile.ts';

/** A store that lives in memory until it is loaded. From then on, each change is saved. */
export interface SavedStore<T> extends StoreApi<T> {
  load(): Promise<void>;
}

/** All that the game keeps from one run to the next. The root activity loads what it needs. */
export class SavedData {
  /** The oldest first. */
  readonly problems = createStore<readonly StorageProblem[]>(() => []);
  readonly preferences: SavedStore<Preferences>;
  readonly profiles: SavedStore<Profiles>;
  /** The match in progress, so that it can go on after a crash. */
  readonly match: SavedFile<CutOffMatch>;

  constructor(private readonly storage: Storage) {
    this.preferences = this.store('settings', PREFERENCES_FORMAT, DEFAULT_PREFERENCES);
    this.profiles = this.store('profiles', PROFILES_FORMAT, NO_PROFILES);
    this.match = new SavedFile('match', CUT_OFF_FORMAT, storage, this.problems);
  }

  store<T>(name: SavedName, format: Format<T>, initial: T): SavedStore<T> {
    const file = new SavedFile(name, format, this.storage, this.problems);
    const store = createStore<T>(() => initial);
    const load = async (): Promise<void> => {
      store.setState((await file.load()) ?? initial, true);
      store.subscribe((value) => file.save(value));
    };
    return { ...store, load };
  }

  /** The current profile's. */
  get progress(): Progress {
    return currentProgress(this.profiles.getState());
  }

  changeProgress(change: (progress: Progress) => Progress): void {
    const progress = change(this.progress);
    if (progress !== this.progress)
      this.profiles.setState((all) => withProgress(all, all.current, progress));
  }
}

/** Null for a guest. */
export function currentName(profiles: Profiles): string | null {
  return profileNamed(profiles, profiles.current)?.name ?? null;
}

export function currentProgress(profiles: Profiles): Progress {
  return progressOf(profiles, profiles.current);
}
