import { LAST_CALL_MS, type Match, type Round, type Seat, seatsStillIn } from './match.ts';
import { handicapOf, isFamily, type Settings } from './settings.ts';

/** The last seconds before a deadline, of which players are warned. */
export const URGENT_SECONDS = 5;

export interface Deadline {
  readonly at: number;
  readonly kind: 'timeLimit' | 'lastCall';
}

export function tokensFor({ players, settings }: Match): number {
  const stillIn = seatsStillIn(players).length;
  return isFamily(settings) || settings.seats === 1 ? stillIn : stillIn - 1;
}

/** A head start counts only against those who are still in. */
export function startTimes({ players, settings }: Match, revealAt: number): number[] {
  const headStartOf = (seat: Seat): number => 1000 * handicapOf(settings, seat).headStartSeconds;
  const longest = Math.max(...seatsStillIn(players).map(headStartOf));
  return players.map(({ out }, seat) => revealAt + (out ? 0 : longest - headStartOf(seat)));
}

/** The folds that each player may spend on the round's card. */
export function foldLimitOf({ foldLimit }: Settings, { card }: Round): number {
  if (foldLimit === null) return Infinity;
  return foldLimit.kind === 'fixed'
    ? Math.max(foldLimit.folds, card.par)
    : card.par + foldLimit.folds;
}

/** The last moment at which a serve counts, or null while no clock runs. */
export function deadlineOf(settings: Settings, round: Round): Deadline | null {
  const deadlines: Deadline[] = [];
  if (settings.timeLimitSeconds !== null) {
    deadlines.push({
      kind: 'timeLimit',
      at: Math.max(...round.startsAt) + settings.timeLimitSeconds * 1000,
    });
  }
  const calls = [...round.serves, ...round.givenUp].map((call) => call.at);
  if (settings.lastCall && calls.length > 0) {
    deadlines.push({ kind: 'lastCall', at: Math.min(...calls) + LAST_CALL_MS });
  }
  return deadlines.sort((a, b) => a.at - b.at)[0] ?? null;
}

export function hasServed(round: Round, seat: Seat): boolean {
  return round.serves.some((call) => call.seat === seat);
}

export function hasGivenUp(round: Round, seat: Seat): boolean {
  return round.givenUp.some((call) => call.seat === seat);
}

/** Those who may still fold and serve. */
export function seatsFolding({ players, phase }: Match): Seat[] {
  if (phase.name !== 'folding') return [];
  return seatsStillIn(players).filter(
    (seat) => !hasServed(phase.round, seat) && !hasGivenUp(phase.round, seat),
  );
}
