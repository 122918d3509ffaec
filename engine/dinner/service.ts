import { visible } from '../cloth/cloth.ts';
import { FRESH_HAND } from '../cloth/hand.ts';
import type { TileSet } from '../cloth/tiles.ts';
import { Dice } from '../dice.ts';
import type { Attempt } from '../match/levels.ts';
import { cardAt, skillAfter } from '../match/levels.ts';
import type { Match, Result, Seat } from '../match/match.ts';
import { roundOf } from '../match/match.ts';
import type { Variants } from '../match/settings.ts';
import { STANDARD } from '../match/settings.ts';
import { skillOf } from '../match/tickets.ts';
import type { Card } from '../puzzle/orders.ts';
import {
  HIGHEST_MULTIPLIER,
  RAIL_PLACES,
  SERVICE_SECONDS,
  TIP_FOR_A_FOLD,
  UNTIMED_ORDERS,
  WRONG_SERVE_MS,
} from './rules.ts';
import { starsFor } from './stars.ts';

// Dinner service: everybody folds together against the clock, for the table's tips.

const PATIENCE_MS = { always: 45_000, forAFold: 4000, onTheRail: 20_000 };
/** A full table is at least this many right serves. */
const FULL_TABLE = 3;
/** A seat that has been still this long is not waited for. */
const IDLE_MS = 30_000;
/** Whoever serves an order this soon after somebody else took it off the rail was only second. */
const SECOND_WITHIN_MS = 20_000;

export interface OpenOrder {
  readonly card: Card;
  readonly dealtAt: number;
  /** Infinity in an untimed service. */
  readonly leavesAt: number;
}

export interface ServiceSeat {
  /** Null once an untimed service has dealt all its orders. */
  readonly order: OpenOrder | null;
  readonly filled: number;

  readonly lastServe: DinnerServe | null;
}

export interface DinnerServe {
  readonly outcome: 'right' | 'wrong' | 'second';
  readonly at: number;
  readonly tip: number;
}

export interface Service {
  readonly seats: readonly ServiceSeat[];
  /** The oldest first. */
  readonly rail: readonly OpenOrder[];
  readonly tips: number;
  readonly multiplier: number;
  /** The seat of each right serve since the table was last full. */
  readonly plates: readonly Seat[];
  readonly dealt: readonly Card[];
  /** How many orders have left unserved. */
  readonly lost: number;
  readonly takenFromRail: readonly { readonly order: TileSet; readonly at: number }[];
}

export type ServiceRefusal = 'railFull' | 'noOrder' | 'serveIsOff';

export const DINNER: Variants = {
  ...STANDARD,
  isDinner: true,
  lastCall: false,
  timeLimitSeconds: SERVICE_SECONDS,
};

export function newService(match: Match, at: number, dice: Dice): Service {
  const seats = match.players.map(() => ({ order: null, filled: 0, lastServe: null }));
  const empty: Service = {
    seats,
    rail: [],
    tips: 0,
    multiplier: 1,
    plates: [],
    dealt: [],
    lost: 0,
    takenFromRail: [],
  };
  return match.players.reduce(
    (service, _, seat) => withNewOrder(match, service, seat, at, dice),
    empty,
  );
}

export function serveRefusal(
  { seats: all }: Service,
  seats: readonly Seat[],
  at: number,
): ServiceRefusal | null {
  return seats.every((seat) => !all[seat] || at < serveIsOffUntil(all[seat])) ? 'serveIsOff' : null;
}

export function serveIsOffUntil({ lastServe }: ServiceSeat): number {
  return lastServe?.outcome === 'wrong' ? lastServe.at + WRONG_SERVE_MS : -Infinity;
}

export function passRefusal({ rail, seats }: Service, seat: Seat): ServiceRefusal | null {
  if (!seats[seat].order) return 'noOrder';
  return rail.length < RAIL_PLACES ? null : 'railFull';
}

/** The seats whose plate the next full table still needs. */
export function seatsAwaited(match: Match, { plates }: Service, at: number): Seat[] {
  const revealAt = roundOf(match)?.revealAt ?? 0;
  return match.players.flatMap(({ lastInputAt = revealAt }, seat) =>
    at - lastInputAt < IDLE_MS && !plates.includes(seat) ? [seat] : [],
  );
}

export function platesNeeded(match: Match, service: Service, at: number): number {
  return Math.max(FULL_TABLE - service.plates.length, seatsAwaited(match, service, at).length);
}

/** When the patience of an open order next runs out. Infinity if never. */
export function firstLeavingAt(service: Service | undefined): number {
  return Math.min(...(service ? openOrdersOf(service) : []).map(({ leavesAt }) => leavesAt));
}

export function withInputNoted(match: Match, seat: Seat, at: number): Match {
  if (!match.settings.isDinner) return match;
  return {
    ...match,
    players: match.players.with(seat, { ...match.players[seat], lastInputAt: at }),
  };
}

/** A serve is judged at once, against the seat's own order and the rail. */
export function serveAtDinner(match: Match, seat: Seat, at: number): Match {
  const service = roundOf(match)?.service;
  if (!service || serveRefusal(service, [seat], at)) return match;
  const shown = visible(match.players[seat].hand.cloth);
  const { order: own, filled } = service.seats[seat];
  const order = [own, ...service.rail].find((open) => open?.card.order === shown);
  const noted = (outcome: DinnerServe['outcome'], tip = 0): Service =>
    changeSeat(service, seat, {
      lastServe: { outcome, at, tip },
      filled: filled + Number(outcome === 'right'),
    });

  if (!order) {
    const isSecond = service.takenFromRail.some(
      (taken) => taken.order === shown && at - taken.at < SECOND_WITHIN_MS,
    );
    return withService(match, noted(isSecond ? 'second' : 'wrong'));
  }

  const tip = TIP_FOR_A_FOLD * order.card.par * service.multiplier;
  const paid = withPlate(match, { ...noted('right', tip), tips: service.tips + tip }, seat, at);
  const next =
    order === own
      ? dealAgain(match, paid, seat, at, 'filled')
      : withService(match, {
          ...paid,
          rail: paid.rail.filter((other) => other !== order),
          takenFromRail: [...paid.takenFromRail, { order: shown, at }],
        });
  const isLast = openOrdersOf(roundOf(next)?.service ?? service).length === 0;
  return isLast ? endService(next) : withFlatCloth(next, seat);
}

export function pass(match: Match, seat: Seat, at: number): Match {
  const service = roundOf(match)?.service;
  const order = service?.seats[seat].order;
  if (!service || !order) return match;
  const rail = [...service.rail, { ...order, leavesAt: order.leavesAt + PATIENCE_MS.onTheRail }];
  const passed = { ...service, rail };
  return withFlatCloth(dealAgain(match, passed, seat, at, 'failed'), seat);
}

/** Each order whose patience has run out leaves, and takes the multiplier down. */
export function sendOrdersAway(match: Match, at: number): Match {
  const service = roundOf(match)?.service;
  if (!service) return match;
  const seat = service.seats.findIndex(({ order }) => order && order.leavesAt <= at);
  const lowered = {
    ...service,
    lost: service.lost + 1,
    multiplier: Math.max(1, service.multiplier - 1),
  };
  if (seat >= 0) return dealAgain(match, lowered, seat, at, 'stopped');
  const rail = service.rail.toSpliced(
    service.rail.findIndex(({ leavesAt }) => leavesAt <= at),
    1,
  );
  return withService(match, { ...lowered, rail });
}

/** The table's stars go to every seat. */
export function endService(match: Match): Match {
  const service = roundOf(match)?.service;
  if (!service) return match;
  const stars = starsFor(service, match.settings);
  const result: Result = {
    winners: stars > 0 ? [...match.players.keys()] : [],
    reason: 'dinner',
    service,
  };
  return {
    ...match,
    players: match.players.map((player) => ({ ...player, stars })),
    phase: { name: 'over', result },
  };
}

function withPlate(match: Match, service: Service, seat: Seat, at: number): Service {
  const served = { ...service, plates: [...service.plates, seat] };
  if (platesNeeded(match, served, at) > 0) return served;
  return {
    ...service,
    plates: [],
    multiplier: Math.min(HIGHEST_MULTIPLIER, service.multiplier + 1),
  };
}

/** Lets the seat's level follow how its order went, and deals it the next. */
function dealAgain(
  match: Match,
  service: Service,
  seat: Seat,
  at: number,
  end: Attempt['end'],
): Match {
  const { order } = service.seats[seat];
  const player = match.players[seat];
  if (!order) return match;
  const skill = skillAfter(skillOf(match, seat), {
    card: order.card,
    hand: player.hand,
    from: order.dealtAt,
    until: at,
    end,
  });
  const learned = { ...match, players: match.players.with(seat, { ...player, skill }) };
  const dice = new Dice(match.luck);
  const dealt = withNewOrder(learned, service, seat, at, dice);
  return withService({ ...learned, luck: dice.luck }, dealt);
}

function withNewOrder(match: Match, service: Service, seat: Seat, at: number, dice: Dice): Service {
  const isUntimed = match.settings.timeLimitSeconds === null;
  if (isUntimed && service.dealt.length === UNTIMED_ORDERS)
    return changeSeat(service, seat, { order: null });
  const open = openOrdersOf(service).map(({ card }) => card);
  const card = cardAt(skillOf(match, seat).level, open, service.dealt, dice);
  const leavesAt = isUntimed ? Infinity : at + PATIENCE_MS.always + PATIENCE_MS.forAFold * card.par;
  return changeSeat({ ...service, dealt: [...service.dealt, card] }, seat, {
    order: { card, dealtAt: at, leavesAt },
  });
}

function openOrdersOf({ seats, rail }: Service): OpenOrder[] {
  return [...seats.flatMap(({ order }) => order ?? []), ...rail];
}

function changeSeat(service: Service, seat: Seat, changes: Partial<ServiceSeat>): Service {
  return { ...service, seats: service.seats.with(seat, { ...service.seats[seat], ...changes }) };
}

function withService(match: Match, service: Service): Match {
  const { phase } = match;
  return phase.name === 'folding'
    ? { ...match, phase: { ...phase, round: { ...phase.round, service } } }
    : match;
}

function withFlatCloth(match: Match, seat: Seat): Match {
  const { handLeft: _, ...player } = match.players[seat];
  return { ...match, players: match.players.with(seat, { ...player, hand: FRESH_HAND }) };
}
