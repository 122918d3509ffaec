import { visible } from '../cloth/cloth.ts';
import { FRESH_HAND } from '../cloth/hand.ts';
import type { Dice } from '../dice.ts';
import { COURSES } from '../practice/courses.ts';
import type { Card } from '../puzzle/orders.ts';
import type { Skill } from './levels.ts';
import {
  cardAt,
  effortAt,
  effortOf,
  firstSkill,
  hasHeldBack,
  paceOf,
  skillAfter,
} from './levels.ts';
import type { Match, Player, Round, Seat, Ticket } from './match.ts';
import { cardOf, isWarmUp, roundOf, seatsStillIn } from './match.ts';
import { handicapOf, isFamily } from './settings.ts';

// Even table: each seat gets as much to do as should let all finish together.

export const MOST_ORDERS = 3;
/** A ticket is topped up if it should have been this many times the work. */
const FAR_TOO_LITTLE = 1.3;
/**
 * Quick players are at their best nearly always, and slow ones seldom, so best paces understate the gap
 * between them. This much is taken off each, down to a least share of it.
 */
const STEADINESS = { ms: 210, leastShare: 0.3 };
/** For each star that a seat is ahead of another, it gets this many times as much to do. */
const LOAD_FOR_A_STAR = 1.35;

/** By seat. One that is out gets no cards. */
export function dealTickets(match: Match, dice: Dice): Ticket[] {
  const open: Card[] = [];
  return match.players.map(({ out }, seat) => {
    const { level, orders } = out ? { level: 0, orders: 0 } : loadOf(match, seat);
    for (let order = 0; order < orders; order++)
      open.push(cardAt(level, open, match.discards, dice));
    return { cards: open.slice(open.length - orders), servedAt: [], isLate: false };
  });
}

function loadOf(match: Match, seat: Seat): { level: number; orders: number } {
  const { level } = skillOf(match, seat);
  if (isWarmUp(match)) return { level, orders: 1 };

  // The seat that needs longest for one order sets the time for all, as far as the quickest can be kept busy.
  const stillIn = seatsStillIn(match.players);
  const timeFor = (other: Seat, orders: number, step: number): number =>
    weightOf(match, other) *
    orders *
    effortAt(Math.min(skillOf(match, other).level + step, COURSES.length - 1));
  const time = Math.min(
    Math.max(...stillIn.map((other) => timeFor(other, 1, 0))),
    ...stillIn.map((other) => timeFor(other, MOST_ORDERS, 1)),
  );
  const wanted = time / weightOf(match, seat);
  const nearLevels = [level, level - 1, level + 1].filter((near) => near in COURSES);
  const loads = nearLevels.flatMap((near) =>
    Array.from({ length: MOST_ORDERS }, (_, index) => ({ level: near, orders: index + 1 })),
  );
  const missOf = (load: (typeof loads)[number]): number =>
    Math.abs(Math.log((load.orders * effortAt(load.level)) / wanted));
  return loads.reduce((best, next) => (missOf(next) < missOf(best) ? next : best));
}

/** How long a seat is taken to need for a unit of effort, in no unit of its own. */
function weightOf(match: Match, seat: Seat): number {
  const { players, settings } = match;
  const stillIn = seatsStillIn(players);
  const paces = stillIn.flatMap((other) => paceOf(skillOf(match, other)) ?? []);
  const pace = paceOf(skillOf(match, seat)) ?? Math.max(1, ...paces);
  // Stars that were given as a handicap are no lead.
  const gainOf = (other: Seat): number =>
    players[other].stars - (isFamily(settings) ? 0 : handicapOf(settings, other).stars);
  return (
    Math.max(pace - STEADINESS.ms, STEADINESS.leastShare * pace) / LOAD_FOR_A_STAR ** gainOf(seat)
  );
}

export function skillOf({ players, settings }: Match, seat: Seat): Skill {
  return players[seat].skill ?? firstSkill(settings, seat);
}

/** When the order in hand was turned up. */
export function orderBeganAt({ tickets, startsAt }: Round, seat: Seat): number {
  return tickets?.[seat].servedAt.at(-1) ?? startsAt[seat];
}

/**
 * Takes a right serve of an order before a seat's last: flattens the cloth, and turns up the next.
 * Null for any other serve, which takes a token.
 */
export function withNextOrder(match: Match, seat: Seat, at: number, dice: Dice): Match | null {
  const round = roundOf(match);
  const { handLeft: _, ...player } = match.players[seat];
  if (!round?.tickets || visible(player.hand.cloth) !== cardOf(round, seat).order) return null;

  const attempt = {
    card: cardOf(round, seat),
    hand: player.hand,
    from: orderBeganAt(round, seat),
    until: at,
  };
  const skill = skillAfter(skillOf(match, seat), { ...attempt, end: 'filled' });
  const next = {
    ...match,
    players: match.players.with(seat, { ...player, skill, hand: FRESH_HAND }),
  };
  const ticket = round.tickets[seat];
  const hadHeldBack = hasHeldBack(skillOf(match, seat), paceOf(skill) ?? Infinity);
  const cards = hadHeldBack ? toppedUp(next, round.tickets, seat, dice) : ticket.cards;
  if (ticket.servedAt.length + 1 >= cards.length) return null;

  const tickets = round.tickets.with(seat, {
    ...ticket,
    cards,
    servedAt: [...ticket.servedAt, at],
  });
  return { ...next, phase: { name: 'folding', round: { ...round, tickets } } };
}

/**
 * A seat that had held back, and so got far too little, now gets the whole ticket that it should
 * have had.
 */
function toppedUp(
  match: Match,
  tickets: readonly Ticket[],
  seat: Seat,
  dice: Dice,
): readonly Card[] {
  const { level, orders } = loadOf(match, seat);
  const { cards, servedAt } = tickets[seat];
  const dealtEffort = cards.reduce((sum, card) => sum + effortOf(card), 0);
  if (servedAt.length > 0 || orders * effortAt(level) < FAR_TOO_LITTLE * dealtEffort) return cards;
  const open = tickets.flatMap((ticket) => ticket.cards);
  for (let order = 0; order < orders; order++) open.push(cardAt(level, open, match.discards, dice));
  return [cards[0], ...open.slice(-orders)];
}

/** The players, with what the orders in hand have shown of them as a round ends. */
export function withSkillsAtEnd(match: Match, round: Round, at: number): readonly Player[] {
  if (!round.tickets) return match.players;
  return match.players.map((player, seat) => {
    if (player.out) return player;
    const card = cardOf(round, seat);
    const call = [...round.serves, ...round.givenUp].find((one) => one.seat === seat);
    const isRight =
      round.serves.some((serve) => serve.seat === seat) &&
      visible(player.hand.cloth) === card.order;
    const miss = call ? 'failed' : 'stopped';
    const end = isRight ? 'filled' : miss;
    const attempt = {
      card,
      hand: player.hand,
      from: orderBeganAt(round, seat),
      until: call?.at ?? at,
      end,
    } as const;
    return { ...player, skill: skillAfter(skillOf(match, seat), attempt) };
  });
}
