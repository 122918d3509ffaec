import { FRESH_HAND } from '../cloth/hand.ts';
import { NO_TILES } from '../cloth/tiles.ts';
import type { Service } from '../dinner/service.ts';
import type { Card } from '../puzzle/orders.ts';
import { cardOf, type Match, type Phase, type Round, type Seat } from './match.ts';

const FACE_DOWN: Card = { order: NO_TILES, deck: 'basic', par: 0, solution: [] };

/**
 * A match as one seat may know it, for a device that cannot be trusted with more. It has no luck or
 * seed, no card that has not been turned for that seat, and nobody's cloth.
 */
export function seenFromSeat(match: Match, seat: Seat): Match {
  const { settings, menu, knockedOut, roundNumber, inExtraRounds, sparedRounds } = match;
  return {
    settings: { ...settings, heat: settings.heat && { ordersSeed: 0, symmetry: 0 } },
    luck: [],
    menu,
    players: match.players.map(({ stars, out, controller, lastInputAt }) => ({
      stars,
      out,
      controller,
      lastInputAt,
      hand: FRESH_HAND,
    })),
    knockedOut,
    piles: match.piles.map(({ name, cards }) => ({ name, cards: cards.map(() => FACE_DOWN) })),
    discards: match.discards.map(() => FACE_DOWN),
    roundNumber,
    inExtraRounds,
    sparedRounds,
    phase: phaseSeen(match.phase, seat),
  };
}

function phaseSeen(phase: Phase, seat: Seat): Phase {
  if (phase.name === 'over') {
    const { service } = phase.result;
    return {
      ...phase,
      result: { ...phase.result, service: service && serviceSeen(service, () => FACE_DOWN) },
    };
  }
  if (!('round' in phase)) return phase;
  return { ...phase, round: roundSeen(phase.round, seat, phase.name !== 'countdown') };
}

function roundSeen(round: Round, seat: Seat, isRevealed: boolean): Round {
  const inSight = [cardOf(round, seat), ...(round.service?.rail.map(({ card }) => card) ?? [])];
  const seen = (card: Card): Card => (isRevealed && inSight.includes(card) ? card : FACE_DOWN);
  return {
    ...round,
    card: seen(round.card),
    tickets: round.tickets?.map((ticket, owner) => ({
      ...ticket,
      cards: ticket.cards.map((card) => (owner === seat ? seen(card) : FACE_DOWN)),
    })),
    service: round.service && serviceSeen(round.service, seen),
  };
}

function serviceSeen(service: Service, seen: (card: Card) => Card): Service {
  return {
    ...service,
    seats: service.seats.map((seat) => ({
      ...seat,
      order: seat.order && { ...seat.order, card: seen(seat.order.card) },
    })),
    rail: service.rail.map((order) => ({ ...order, card: seen(order.card) })),
    dealt: [],
  };
}
