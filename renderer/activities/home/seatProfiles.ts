import type { PlayerSetup, Preferences, Setup } from '../../../engine/formats/preferences.ts';
import type { Profile, Profiles } from '../../../engine/formats/profiles.ts';
import { looksBlank } from '../../../engine/practice/names.ts';
import { profileNamed, profileWithId } from '../../../engine/practice/roster.ts';
import { currentProfileId, currentProgress } from '../../app/saved/savedData.ts';
import type { Participant } from '../../seats/participant.ts';
import { isPerson } from '../../seats/participant.ts';

// Which profile a seat belongs to.

/** A name is looked up only for a seat that has not been tied yet, as in a lobby or an old file. */
function profileOf(
  { name, profileId }: Pick<PlayerSetup, 'name' | 'profileId'>,
  all: Profiles,
): Profile | undefined {
  return profileId === undefined ? profileNamed(all, name) : profileWithId(all, profileId);
}

/** By seat. A lone person who gives no name is the current profile. */
export function profileIdsOf(
  participants: readonly Participant[],
  all: Profiles,
): (number | null)[] {
  const isAlone = participants.filter(isPerson).length === 1;
  return participants.map((participant) => {
    if (!isPerson(participant)) return null;
    const unnamed = isAlone && looksBlank(participant.name) ? currentProfileId(all) : null;
    return profileOf(participant, all)?.id ?? unnamed;
  });
}

/** Whoever presses Play: the current profile, or the guest under a name that is no profile's. */
export function currentPlayer({ players }: Setup, all: Profiles): PlayerSetup {
  const profile = profileNamed(all, all.current);
  if (profile) return { kind: 'person', name: profile.name, profileId: profile.id };
  const first = players.find(({ kind }) => kind === 'person');
  return {
    kind: 'person',
    name: first && !profileOf(first, all) ? first.name : '',
    profileId: null,
  };
}

/** The set-up's seats once a profile has been renamed or deleted, or another has been chosen. */
export function playersAfter(
  players: Setup['players'],
  before: Profiles,
  now: Profiles,
): PlayerSetup[] {
  const isAlone = players.filter(({ kind }) => kind === 'person').length === 1;
  return players.map((player) => {
    const was = profileOf(player, before);
    if (!was) return player;
    const profile = profileWithId(now, was.id);
    const hasMadeWay =
      isAlone &&
      player.kind === 'person' &&
      ![was.id, currentProfileId(before)].includes(currentProfileId(now));
    if (!profile || hasMadeWay) return { ...player, name: '', profileId: null };
    return profile.name === was.name
      ? player
      : { ...player, name: profile.name, profileId: profile.id };
  });
}

export function isFirstMatch({ hasFinishedMatch }: Preferences, all: Profiles): boolean {
  return all.current === null ? !hasFinishedMatch : currentProgress(all).matches.played === 0;
}
