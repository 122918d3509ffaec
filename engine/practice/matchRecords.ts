import type { Profiles } from '../formats/profiles.ts';
import { type Match, type Seat, verdictOf } from '../match/match.ts';
import { withMatch, withServe } from './progress.ts';
import { profileNamed, progressOf, withProgress } from './roster.ts';

/**
 * The profiles with what a match's present phase adds to them. Call it once for each phase.
 * `names` are by seat, and empty where the player gave none.
 */
export function withRecordsOf(all: Profiles, match: Match, names: readonly string[]): Profiles {
  const { phase } = match;
  return [...seatsByProfile(all, match, names)].reduce((profiles, [name, seat]) => {
    const progress = progressOf(profiles, name);
    const verdict = verdictOf(match, seat);
    if (phase.name === 'over')
      return withProgress(profiles, name, withMatch(progress, phase.result.winners.includes(seat)));
    return verdict?.outcome === 'right' && verdict.serveTime !== null
      ? withProgress(profiles, name, withServe(progress, verdict.serveTime))
      : profiles;
  }, all);
}

/** A seat counts for the profile of its name. A lone person without a name is the current profile. */
function seatsByProfile(
  all: Profiles,
  { players }: Match,
  names: readonly string[],
): Map<string | null, Seat> {
  const people = [...names.entries()].filter(([seat]) => players[seat].controller === 'person');
  const seats = new Map<string | null, Seat>();
  for (const [seat, name] of people) {
    const profile = profileNamed(all, name);
    if (profile) seats.set(profile.name, seat);
    else if (people.length === 1) seats.set(name.trim() === '' ? all.current : null, seat);
  }
  return seats;
}
