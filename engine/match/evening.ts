import type { Seat } from './match.ts';
import type { PlayedMatch, PlayedSeat } from './playedMatch.ts';
import { hasOwnOrders } from './settings.ts';
import { winnersWithStars } from './standings.ts';

// What a table remembers from one match to the next.

export interface EveningMatch extends PlayedMatch {
  /** By seat: anything that is the same for the same player in every match. */
  readonly players: readonly string[];
}

/** The matches so far, the latest last. */
export type Evening = readonly EveningMatch[];

export type Award =
  | { readonly type: 'comeback'; readonly stars: number }
  | { readonly type: 'improved'; readonly percent: number }
  | { readonly type: 'quickest' | 'ownQuickest'; readonly ms: number }
  | { readonly type: 'fewestFolds' | 'folds'; readonly folds: number }
  | { readonly type: 'none' };

/** Less than this could be luck. */
const LEAST_IMPROVEMENT = 0.1;
/** A winner is this many stars ahead of all the rest in a one-sided match. */
const ONE_SIDED_LEAD = 2;

export function winsOf(evening: Evening, player: string): number {
  return evening.filter((played) => winnersOf(played).includes(player)).length;
}

/** The last two matches were won easily, by the same player, at a table that was not even. */
export function isOneSided(evening: Evening): boolean {
  const [one, other] = evening.slice(-2).map(runawayWinnerOf);
  return evening.length >= 2 && one !== null && one === other;
}

/**
 * By seat, for the latest match. A title goes only to the best at it. Whoever holds none gets a
 * fact of their own.
 */
export function awardsOf(evening: Evening): Award[] {
  const latest = evening[evening.length - 1];
  const seats = [...latest.players.keys()];
  const playedBy = (seat: Seat): PlayedSeat[] =>
    latest.rounds.flatMap((round) => round[seat] ?? []);
  const servesOf = (seat: Seat): PlayedSeat[] =>
    playedBy(seat).filter(({ rightMs }) => rightMs !== null);
  const quickestOf = (seat: Seat): number =>
    Math.min(...servesOf(seat).map(({ rightMs }) => rightMs ?? Infinity));
  const wasteOf = (seat: Seat): number =>
    meanOf(servesOf(seat).map(({ folds, par }) => folds - par)) ?? Infinity;

  const awards: (Award | undefined)[] = [];
  const give = (
    meritOf: (seat: Seat) => number,
    least: number,
    award: (seat: Seat) => Award,
  ): void => {
    const best = Math.max(...seats.map(meritOf));
    const holder = seats.find((seat) => !awards[seat] && meritOf(seat) === best);
    if (holder !== undefined && best >= least) awards[holder] = award(holder);
  };
  const comeback = (seat: Seat): number => comebackOf(latest, seat);
  const improvement = (seat: Seat): number => improvementOf(evening, latest.players[seat]);
  give(comeback, 1, (seat) => ({ type: 'comeback', stars: comeback(seat) }));
  give(
    (seat) => -quickestOf(seat),
    -Number.MAX_VALUE,
    (seat) => ({ type: 'quickest', ms: quickestOf(seat) }),
  );
  give(improvement, LEAST_IMPROVEMENT, (seat) => ({
    type: 'improved',
    percent: Math.round(100 * improvement(seat)),
  }));
  give(
    (seat) => -wasteOf(seat),
    -Number.MAX_VALUE,
    (seat) => ({
      type: 'fewestFolds',
      folds: Math.min(...servesOf(seat).map(({ folds }) => folds)),
    }),
  );

  return seats.map((seat): Award => {
    const folds = playedBy(seat).reduce((sum, round) => sum + round.folds, 0);
    if (awards[seat]) return awards[seat];
    if (servesOf(seat).length > 0) return { type: 'ownQuickest', ms: quickestOf(seat) };
    return folds > 0 ? { type: 'folds', folds } : { type: 'none' };
  });
}

function winnersOf({ match, result, players }: EveningMatch): string[] {
  return result && result.reason !== 'dinner'
    ? winnersWithStars(match, result).map((seat) => players[seat])
    : [];
}

function runawayWinnerOf(played: EveningMatch): string | null {
  const { players, settings } = played.match;
  const [most, next] = players.map(({ stars }) => stars).sort((a, b) => b - a);
  const isRunaway = settings.seats > 1 && !hasOwnOrders(settings) && most - next >= ONE_SIDED_LEAD;
  return isRunaway ? (winnersOf(played)[0] ?? null) : null;
}

/** The most stars that a seat has made up on the lead by the end, without having gone out. */
function comebackOf({ rounds, match }: PlayedMatch, seat: Seat): number {
  if (match.players[seat].out) return 0;
  const gaps = rounds.map(
    (round) =>
      Math.max(...round.map((one) => one?.starsAfter ?? 0)) - (round[seat]?.starsAfter ?? 0),
  );
  return Math.max(0, ...gaps) - (gaps.at(-1) ?? 0);
}

/**
 * By what share a player's later right serves of the evening are quicker than the earlier, for
 * their effort.
 */
function improvementOf(evening: Evening, player: string): number {
  const paces = evening.flatMap(({ players, rounds }) =>
    rounds.flatMap((round) => {
      const played = round[players.indexOf(player)];
      return played && played.rightMs !== null ? [played.rightMs / played.effort] : [];
    }),
  );
  const half = Math.floor(paces.length / 2);
  const [earlier, later] = [paces.slice(0, half), paces.slice(half)].map(meanOf);
  return earlier && later ? 1 - later / earlier : 0;
}

function meanOf(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}
