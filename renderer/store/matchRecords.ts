import type { Profiles } from '../../engine/formats/profiles.ts';
import { type Match, type Seat, verdictOf } from '../../engine/match/match.ts';
import { withMatch, withServe } from '../../engine/practice/progress.ts';
import { profileNamed, progressOf, withProgress } from '../../engine/practice/roster.ts';
import type { Guest } from './guests.ts';

/** The profiles once a match has come to its present phase. To be called once for each phase. */
export function withRecordsOf(all: Profiles, match: Match, guests: readonly Guest[]): Profiles {
  const { phase } = match;
  return [...ownersOf(all, guests)].reduce((profiles, [name, seat]) => {
    const progress = progressOf(profiles, name);
    const verdict = verdictOf(match, seat);
    if (phase.name === 'over')
      return withProgress(profiles, name, withMatch(progress, phase.result.winners.includes(seat)));
    return verdict?.outcome === 'right' && verdict.serveTime !== null
      ? withProgress(profiles, name, withServe(progress, verdict.serveTime))
      : profiles;
  }, all);
}

/** A seat counts for the profile whose name it bears. The only person counts for whoever is playing. */
function ownersOf(all: Profiles, guests: readonly Guest[]): Map<string | null, Seat> {
  const people = [...guests.entries()].filter(([, { kind }]) => kind === 'person');
  const owners = new Map<string | null, Seat>();
  for (const [seat, { name }] of people) {
    const profile = profileNamed(all, name);
    if (profile) owners.set(profile.name, seat);
    else if (people.length === 1) owners.set(name.trim() === '' ? all.current : null, seat);
  }
  return owners;
}
