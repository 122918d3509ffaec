import { create } from 'zustand';
import {
  NO_PROFILES,
  PROFILES_FORMAT,
  type Profiles,
  type Progress,
} from '../../engine/formats/profiles.ts';
import { profileNamed, progressOf, withProgress } from '../../engine/practice/roster.ts';
import { Saved } from './saved.ts';

const saved = new Saved('profiles', PROFILES_FORMAT);

export const useProfiles = create<Profiles>(() => NO_PROFILES);

/** Where this is never called, as in a kiosk, progress stays in memory. */
export async function loadProfiles(): Promise<void> {
  useProfiles.setState((await saved.load()) ?? NO_PROFILES, true);
}

export function changeProfiles(change: (profiles: Profiles) => Profiles): void {
  useProfiles.setState(change, true);
  saved.save(useProfiles.getState());
}

/** Null for a guest. */
export function currentName(profiles: Profiles): string | null {
  return profileNamed(profiles, profiles.current)?.name ?? null;
}

export function currentProgress(profiles: Profiles): Progress {
  return progressOf(profiles, profiles.current);
}

export function recordProgress(name: string | null, progress: Progress): void {
  if (progress !== progressOf(useProfiles.getState(), name))
    changeProfiles((profiles) => withProgress(profiles, name, progress));
}
