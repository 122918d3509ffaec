import { createStore, type StoreApi } from 'zustand';
import { CUT_OFF_FORMAT, type CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import type { Format } from '../../../engine/formats/format.ts';
import { type KnownPads, NO_PADS, PADS_FORMAT } from '../../../engine/formats/pads.ts';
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
import type { BestServices } from '../../../engine/formats/services.ts';
import { NO_SERVICES, SERVICES_FORMAT } from '../../../engine/formats/services.ts';
import type { Tournament } from '../../../engine/formats/tournament.ts';
import { TOURNAMENT_FORMAT } from '../../../engine/formats/tournament.ts';
import { profileNamed, progressOf, withProgress } from '../../../engine/practice/roster.ts';
import type { SavedName } from '../../platform/shell.ts';
import type { Services } from '../services.ts';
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
  readonly pads: SavedStore<KnownPads>;
  readonly bestServices: SavedStore<BestServices>;
  readonly tournament: SavedStore<Tournament | null>;
  /** The match in progress, so that it can go on after a crash. */
  readonly match: SavedFile<CutOffMatch>;

  constructor(private readonly services: Pick<Services, 'storage' | 'onStorageChange' | 'clock'>) {
    this.preferences = this.store('settings', PREFERENCES_FORMAT, DEFAULT_PREFERENCES);
    this.profiles = this.store('profiles', PROFILES_FORMAT, NO_PROFILES);
    this.pads = this.store('pads', PADS_FORMAT, NO_PADS);
    this.bestServices = this.store('services', SERVICES_FORMAT, NO_SERVICES);
    this.tournament = this.store<Tournament | null>('tournament', TOURNAMENT_FORMAT, null);
    this.match = new SavedFile('match', CUT_OFF_FORMAT, services, this.problems);
  }

  /** A value of null erases the file. */
  store<T>(name: SavedName, format: Format<T>, initial: T): SavedStore<T> {
    const file = new SavedFile(name, format, this.services, this.problems);
    const store = createStore<T>(() => initial);
    let inFile = initial;
    const read = async (): Promise<void> => {
      inFile = (await file.load()) ?? store.getState();
      store.setState(inFile, true);
    };
    // What was just read is not written back, or two tabs would answer each other for ever.
    const save = (value: T): void => {
      if (value === null && inFile !== null) file.erase();
      else if (value !== inFile) file.save(value);
      inFile = value;
    };
    const load = async (): Promise<void> => {
      await read();
      store.subscribe(save);
      // Otherwise this tab's next save would wipe out what another has saved.
      this.services.onStorageChange(name, () => void read());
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

/** Null for a guest. */
export function currentProfileId(profiles: Profiles): number | null {
  return profileNamed(profiles, profiles.current)?.id ?? null;
}
