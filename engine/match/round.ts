import {
  cardOf,
  isWarmUp,
  LAST_CALL_MS,
  type Match,
  type Round,
  roundOf,
  type Seat,
  seatsStillIn,
} from './match.ts';
import { handicapOf, hasOwnOrders, isFamily, type Settings } from './settings.ts';

/** The last seconds before a deadline, of which players are warned. */
export const URGENT_SECONDS = 5;

export interface Deadline {
  readonly at: number;
  readonly kind: 'timeLimit' | 'lastCall';
}

export function tokensFor(match: Match): number {
  const { players, settings } = match;
  if (settings.isDinner) return 0;
  const stillIn = seatsStillIn(players).length;
  const isForAll = isFamily(settings) || settings.seats === 1 || isWarmUp(match);
  return isForAll ? stillIn : stillIn - 1;
}

/** A head start counts only against those who are still in. */
export function startTimes({ players, settings }: Match, revealAt: number): number[] {
  const headStartOf = (seat: Seat): number =>
    hasOwnOrders(settings) ? 0 : 1000 * handicapOf(settings, seat).headStartSeconds;
  const longest = Math.max(...seatsStillIn(players).map(headStartOf));
  return players.map(({ out }, seat) => revealAt + (out ? 0 : longest - headStartOf(seat)));
}

/** The folds that a player may spend on the order in hand. */
export function foldLimitOf({ foldLimit }: Settings, round: Round, seat: Seat = 0): number {
  if (foldLimit === null || round.service) return Infinity;
  const card = cardOf(round, seat);
  return foldLimit.kind === 'fixed'
    ? Math.max(foldLimit.folds, card.par)
    : card.par + foldLimit.folds;
}

/**
 * The last moment at which a serve counts, or null while no clock runs. At an even table it is that
 * seat's.
 */
export function deadlineOf(settings: Settings, round: Round, seat: Seat = 0): Deadline | null {
  const deadlines: Deadline[] = [];
  const ticket = round.tickets?.[seat];
  if (settings.timeLimitSeconds !== null) {
    const from = ticket?.servedAt.at(-1) ?? Math.max(...round.startsAt);
    deadlines.push({ kind: 'timeLimit', at: from + settings.timeLimitSeconds * 1000 });
  }
  const calledAt = Math.min(...[...round.serves, ...round.givenUp].map((call) => call.at));
  if (settings.lastCall && calledAt < Infinity) {
    const ordersLeft = ticket
      ? ticket.cards.length - ticket.servedAt.filter((at) => at <= calledAt).length
      : 1;
    deadlines.push({ kind: 'lastCall', at: calledAt + ordersLeft * LAST_CALL_MS });
  }
  return deadlines.sort((a, b) => a.at - b.at)[0] ?? null;
}

/** The deadline of whoever's runs out first, of those who are still folding. */
export function nextDeadlineOf(match: Match): Deadline | null {
  const round = roundOf(match);
  const deadlines = seatsFolding(match).flatMap(
    (seat) => (round && deadlineOf(match.settings, round, seat)) ?? [],
  );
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
    (seat) =>
      !hasServed(phase.round, seat) &&
      !hasGivenUp(phase.round, seat) &&
      !phase.round.tickets?.[seat].isLate,
  );
}

export function isPastDeadline(settings: Settings, round: Round, seat: Seat, at: number): boolean {
  return at > (deadlineOf(settings, round, seat)?.at ?? Infinity);
}
