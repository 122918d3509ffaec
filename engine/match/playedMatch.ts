import { effortOf } from './levels.ts';
import type { Match, Result, Round, TimedAction } from './match.ts';
import { cardOf, verdictOf } from './match.ts';
import { newMatch, reduce } from './reducer.ts';
import type { Settings } from './settings.ts';

/** What one seat did in one round. */
export interface PlayedSeat {
  /** From the reveal to a right serve, or null without one. */
  readonly rightMs: number | null;
  /** For the order that was in hand at the end. */
  readonly folds: number;
  readonly par: number;
  /** All that it had to fill, so that tickets can be compared. */
  readonly effort: number;
  readonly starsAfter: number;
}

export interface PlayedMatch {
  /** As it ended. */
  readonly match: Match;
  /** Each by seat, with null for one that was out. */
  readonly rounds: readonly (readonly (PlayedSeat | null)[])[];
  /** Set from the last check on. */
  readonly result: Result | null;
}

/** Goes through a log again, and notes every check. */
export function playedMatchOf(
  seed: number,
  settings: Settings,
  log: readonly TimedAction[],
): PlayedMatch {
  const rounds: (PlayedSeat | null)[][] = [];
  let match = newMatch(seed, settings);
  let result: Result | null = null;
  for (const action of log) {
    const before = match.phase.name;
    match = reduce(match, action);
    const { phase } = match;
    if (phase.name === 'over') result = phase.result;
    if (phase.name !== 'check' || before === 'check') continue;
    result = phase.check.result;
    rounds.push(seatsAtCheck(match, phase.round));
  }
  return { match, rounds, result };
}

function seatsAtCheck(match: Match, round: Round): (PlayedSeat | null)[] {
  return match.players.map(({ hand, stars }, seat) => {
    const verdict = verdictOf(match, seat);
    if (!verdict) return null;
    const cards = round.tickets?.[seat].cards ?? [round.card];
    return {
      rightMs: verdict.outcome === 'right' ? verdict.serveTime : null,
      folds: hand.folds,
      par: cardOf(round, seat).par,
      effort: cards.reduce((sum, card) => sum + effortOf(card), 0),
      starsAfter: stars,
    };
  });
}
