// Changes to the list of profiles. A name of null stands for the guest.

import {
  NO_PROGRESS,
  type Profile,
  type Profiles,
  type Progress,
  withIds,
} from '../formats/profiles.ts';
import { looksAlike, looksBlank } from './names.ts';

/** Names that people would take for the same are the same, however they were typed. */
export function profileNamed({ profiles }: Profiles, name: string | null): Profile | undefined {
  if (name === null) return undefined;
  return (
    profiles.find((profile) => profile.name === name) ??
    // An old file may have a name that looks blank, and a seat without a name is not that profile's.
    profiles.find((profile) => !looksBlank(name) && looksAlike(profile.name, name))
  );
}

export function profileWithId(
  { profiles }: Profiles,
  id: number | null | undefined,
): Profile | undefined {
  return typeof id === 'number' ? profiles.find((profile) => profile.id === id) : undefined;
}

export function progressOf(all: Profiles, name: string | null): Progress {
  return profileNamed(all, name)?.progress ?? all.guest;
}

export function withProgress(all: Profiles, name: string | null, progress: Progress): Profiles {
  const profile = profileNamed(all, name);
  return profile ? replacing(all, profile, { ...profile, progress }) : { ...all, guest: progress };
}

/** `own` is the name that the profile has now, if it is being renamed. */
export function isNameTaken(all: Profiles, name: string, own: string | null): boolean {
  const holder = profileNamed(all, name);
  return holder !== undefined && holder.name !== own;
}

/** The new profile is the current one. It may take with it what was done as a guest. */
export function withProfile(all: Profiles, name: string, takesGuests: boolean): Profiles {
  const [progress, guest] = takesGuests ? [all.guest, NO_PROGRESS] : [NO_PROGRESS, all.guest];
  const profile = { name: name.trim(), progress };
  return withIds({ ...all, current: profile.name, guest, profiles: [...all.profiles, profile] });
}

export function withCurrentRenamed(all: Profiles, name: string): Profiles {
  const profile = profileNamed(all, all.current);
  if (!profile) return all;
  return { ...replacing(all, profile, { ...profile, name: name.trim() }), current: name.trim() };
}

export function withoutCurrent(all: Profiles): Profiles {
  const profile = profileNamed(all, all.current);
  return { ...all, current: null, profiles: all.profiles.filter((other) => other !== profile) };
}

function replacing(all: Profiles, old: Profile, changed: Profile): Profiles {
  return { ...all, profiles: all.profiles.with(all.profiles.indexOf(old), changed) };
}

/** Why a profile cannot have a name. `guestName` is what the guest is called on the screen. */
export function refusalOfName(
  all: Profiles,
  name: string,
  renamed: string | null,
  guestName: string,
): 'blank' | 'reserved' | 'taken' | null {
  if (looksBlank(name)) return 'blank';
  if (looksAlike(name, guestName) || looksAlike(name, 'Guest')) return 'reserved';
  return isNameTaken(all, name, renamed) ? 'taken' : null;
}
