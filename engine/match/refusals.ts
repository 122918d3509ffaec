import { type HandRefusal, handRefusal } from '../cloth/hand.ts';
import type { Match, Seat, TimedAction } from './match.ts';
import { pilesOnOffer } from './piles.ts';
import { deadlineOf, foldLimitOf, seatsFolding } from './round.ts';

export type Refusal =
  | HandRefusal
  | 'wrongPhase'
  | 'noSuchSeat'
  | 'notTheStarter'
  | 'pileNotOnOffer'
  | 'notFolding'
  | 'tooEarly'
  | 'tooLate';

/** Why the rules do not allow the action now, or null if they do. */
export function refusalOf(match: Match, action: TimedAction): Refusal | null {
  const { phase, players } = match;
  switch (action.type) {
    case 'tick':
      return null;
    case 'clearTable':
      return phase.name === 'check' ? null : 'wrongPhase';
    case 'nameStarter':
      if (phase.name !== 'asking') return 'wrongPhase';
      return action.seat === null || players[action.seat] ? null : 'noSuchSeat';
    case 'handOver':
      return players[action.seat] ? null : 'noSuchSeat';
    case 'pick':
      if (phase.name !== 'picking') return 'wrongPhase';
      if (action.seat !== phase.starter) return 'notTheStarter';
      return pilesOnOffer(match).includes(action.pile) ? null : 'pileNotOnOffer';
    case 'serve':
      return foldingRefusal(match, action.seats, action.at);
    case 'giveUp':
      return foldingRefusal(match, [action.seat], action.at);
    case 'move':
    case 'undo':
    case 'flatten':
      if (phase.name !== 'folding') return 'wrongPhase';
      return (
        foldingRefusal(match, [action.seat], action.at) ??
        handRefusal(players[action.seat].hand, action, foldLimitOf(match.settings, phase.round))
      );
  }
}

/** It is enough that one of the seats may act. */
function foldingRefusal(match: Match, seats: readonly Seat[], at: number): Refusal | null {
  if (match.phase.name !== 'folding') return 'wrongPhase';
  const { round } = match.phase;
  const folding = seatsFolding(match).filter((seat) => seats.includes(seat));
  if (folding.length === 0) return 'notFolding';
  if (folding.every((seat) => at < round.startsAt[seat])) return 'tooEarly';
  return at > (deadlineOf(match.settings, round)?.at ?? Infinity) ? 'tooLate' : null;
}
