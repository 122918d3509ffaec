import type { Profile, Profiles, Progress } from '../formats/profiles.ts';
import { type Match, type Seat, verdictOf } from '../match/match.ts';
import { hasOwnOrders } from '../match/settings.ts';
import { winnersWithStars } from '../match/standings.ts';
import { withMatch, withServe } from './progress.ts';
import { profileNamed, profileWithId, progressOf, withProgress } from './roster.ts';

/**
 * The profiles with what a match's present phase adds to them. Call it once for each phase.
 * `profileIds` are by seat. A lone person who is none of the profiles is the guest.
 */
export function withRecordsById(
  all: Profiles,
  match: Match,
  profileIds: readonly (number | null)[],
): Profiles {
  return withRecords(
    all,
    match,
    profileIds.map((id) => profileWithId(all, id)),
  );
}

/** The same by the seats' names. A lone person without a name is the current profile. */
export function withRecordsOf(all: Profiles, match: Match, names: readonly string[]): Profiles {
  const isAlone = peopleIn(match).length === 1;
  const owners = names.map((name) =>
    profileNamed(all, isAlone && name.trim() === '' ? all.current : name),
  );
  return withRecords(all, match, owners);
}

function withRecords(
  all: Profiles,
  match: Match,
  owners: readonly (Profile | undefined)[],
): Profiles {
  const people = peopleIn(match);
  const counted = people.filter((seat) => owners[seat] || people.length === 1);
  const seatsByName = new Map(counted.map((seat) => [owners[seat]?.name ?? null, seat]));
  return [...seatsByName].reduce((profiles, [name, seat]) => {
    const before = progressOf(profiles, name);
    const progress = progressAfter(before, match, seat);
    return progress === before ? profiles : withProgress(profiles, name, progress);
  }, all);
}

function progressAfter(progress: Progress, match: Match, seat: Seat): Progress {
  const { phase } = match;
  if (phase.name === 'over')
    return withMatch(progress, winnersWithStars(match, phase.result).includes(seat));
  const verdict = verdictOf(match, seat);
  return verdict?.outcome === 'right' && verdict.serveTime !== null && !hasOwnOrders(match.settings)
    ? withServe(progress, verdict.serveTime)
    : progress;
}

function peopleIn({ players }: Match): Seat[] {
  return players.flatMap(({ controller }, seat) => (controller === 'person' ? [seat] : []));
}
