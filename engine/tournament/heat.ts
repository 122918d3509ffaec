import type { Heat, Placing, Tournament } from '../formats/tournament.ts';
import type { PlayedMatch } from '../match/playedMatch.ts';
import type { Variants } from '../match/settings.ts';
import { isFamily, STANDARD } from '../match/settings.ts';
import { SYMMETRIES } from '../practice/ideas.ts';
import { isFinal } from './tournament.ts';

// Between a heat and the match that plays it.

const HEAT_ROUNDS = 3;
const HEAT_SECONDS = 60;

export function seedOf({ seed }: Tournament, { id }: Heat): number {
  return (seed + Math.imul(id, 7919)) | 0;
}

/** The heats of a stage share their orders. Each is mirrored or turned another way than the one before. */
export function variantsOf(tournament: Tournament, heat: Heat): Variants {
  if (isFinal(tournament, heat)) return STANDARD;
  return {
    ...STANDARD,
    lastCall: false,
    timeLimitSeconds: HEAT_SECONDS,
    familyRounds: HEAT_ROUNDS,
    heat: { ordersSeed: (tournament.seed + heat.stage) | 0, symmetry: heat.id % SYMMETRIES },
  };
}

/**
 * From a match that has been decided. A heat goes by stars, right serves and time, and a final by
 * who lasted.
 */
export function placingsOf(heat: Heat, played: PlayedMatch): Placing[] {
  const { match, rounds } = played;
  const winners = played.result?.winners ?? [];
  const scores = heat.players.map((id, seat) => {
    const times = rounds.flatMap((round) => round[seat]?.rightMs ?? []);
    const ms =
      times.reduce((sum, time) => sum + time, 0) +
      (rounds.length - times.length) * 1000 * HEAT_SECONDS;
    const lasted = rounds.filter((round) => round[seat]).length;
    const { stars } = match.players[seat];
    const merits = isFamily(match.settings)
      ? [stars, times.length, -ms]
      : [Number(winners.includes(seat)), stars, lasted];
    return { id, rightServes: times.length, ms, merits };
  });
  return scores.map(({ merits, ...score }) => {
    const isAhead = (other: readonly number[]): boolean =>
      (other.map((merit, index) => merit - merits[index]).find(Boolean) ?? 0) > 0;
    return { ...score, place: 1 + scores.filter((other) => isAhead(other.merits)).length };
  });
}
