import type { Match, Seat, TimedAction } from './match.ts';
import { newMatch, reduce } from './reducer.ts';
import type { Settings } from './settings.ts';

const POINTS_PER_FOLD = 100;
/** A serve that took this long earns half. */
const HALF_POINTS_MS = 15_000;
/** The shortest match has this many rounds or so, which lets scores of all lengths be compared. */
export const SERVES_THAT_COUNT = 3;

export interface Earning {
  readonly seat: Seat;
  readonly points: number;
}

/** What the check on the table pays for each right serve: more for a higher par, and for speed. */
export function earningsOf({ phase }: Match): Earning[] {
  // Orders that differ from seat to seat cannot be compared.
  if (phase.name !== 'check' || phase.round.tickets) return [];
  return phase.check.verdicts.flatMap(({ seat, outcome, serveTime }) =>
    outcome === 'right' && serveTime !== null
      ? [{ seat, points: pointsFor(phase.round.card.par, serveTime) }]
      : [],
  );
}

export function pointsFor(par: number, serveMs: number): number {
  return Math.round((POINTS_PER_FOLD * par * HALF_POINTS_MS) / (HALF_POINTS_MS + serveMs));
}

/** A player's score for a match, from the points of all their serves. */
export function scoreOf(points: readonly number[]): number {
  const best = points.toSorted((a, b) => b - a).slice(0, SERVES_THAT_COUNT);
  return best.reduce((sum, one) => sum + one, 0);
}

/** Each seat's score, from the serves that a person made there. A bot's serves earn nothing. */
export function scoresOfPeople(
  seed: number,
  settings: Settings,
  log: readonly TimedAction[],
): number[] {
  let match = newMatch(seed, settings);
  const points = match.players.map((): number[] => []);
  // A seat can change hands between its serve and the check.
  const wasServedByPerson = match.players.map(() => false);

  for (const action of log) {
    const before = match;
    match = reduce(before, action);
    for (const seat of action.type === 'serve' ? action.seats : [])
      wasServedByPerson[seat] = before.players[seat].controller === 'person';
    if (match.phase === before.phase) continue;
    for (const earning of earningsOf(match))
      if (wasServedByPerson[earning.seat]) points[earning.seat].push(earning.points);
  }
  return points.map(scoreOf);
}
