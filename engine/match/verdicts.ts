import { visible } from '../cloth/cloth.ts';
import { without } from '../cloth/tiles.ts';
import {
  cardOf,
  isWarmUp,
  type Match,
  type Outcome,
  type Round,
  type Seat,
  seatsStillIn,
  type Verdict,
} from './match.ts';
import { hasGivenUp, hasServed } from './round.ts';
import { isFamily } from './settings.ts';

/** What each player served, and what it would gain or cost them. */
export function verdictsOf(match: Match, round: Round): Verdict[] {
  const orderOf = (seat: Seat) => cardOf(round, seat).order;
  const shownBy = (seat: Seat) => visible(match.players[seat].hand.cloth);
  const rightSeats = round.serves
    .map(({ seat }) => seat)
    .filter((seat) => shownBy(seat) === orderOf(seat));
  const isAnyWrong = rightSeats.length < round.serves.length;

  const outcomeOf = (seat: Seat): Outcome => {
    if (hasServed(round, seat)) return rightSeats.includes(seat) ? 'right' : 'wrong';
    if (hasGivenUp(round, seat)) return 'gaveUp';
    return round.serves.length === round.tokens && !round.tickets?.[seat].isLate
      ? 'noToken'
      : 'outOfTime';
  };

  const starChangeOf = (seat: Seat, outcome: Outcome): number => {
    if (isWarmUp(match)) return 0;
    if (isFamily(match.settings)) {
      if (outcome !== 'right') return 0;
      return seat === rightSeats[0] && !round.hinted?.includes(seat) ? 2 : 1;
    }
    const loses = isAnyWrong ? outcome === 'wrong' : outcome !== 'right';
    return loses ? -1 : 0;
  };

  return seatsStillIn(match.players).map((seat) => {
    const serve = round.serves.find((call) => call.seat === seat);
    const outcome = outcomeOf(seat);
    return {
      seat,
      outcome,
      serveTime: serve ? serve.at - round.revealAt : null,
      extra: without(shownBy(seat), orderOf(seat)),
      missing: without(orderOf(seat), shownBy(seat)),
      starChange: starChangeOf(seat, outcome),
    };
  });
}
