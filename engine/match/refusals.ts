import { type HandRefusal, handRefusal } from '../cloth/hand.ts';
import type { ServiceRefusal } from '../dinner/service.ts';
import { passRefusal, serveRefusal } from '../dinner/service.ts';
import type { Match, Seat, TimedAction } from './match.ts';
import { roundOf } from './match.ts';
import { pilesOnOffer } from './piles.ts';
import { foldLimitOf, isPastDeadline, seatsFolding } from './round.ts';
import { allowsHints } from './settings.ts';

export type Refusal =
  | HandRefusal
  | 'wrongPhase'
  | 'noSuchSeat'
  | 'notTheStarter'
  | 'pileNotOnOffer'
  | 'notFolding'
  | 'tooEarly'
  | 'tooLate'
  | 'notInThisMode'
  | ServiceRefusal;

/** Why the rules do not allow the action now, or null if they do. */
export function refusalOf(match: Match, action: TimedAction): Refusal | null {
  const { phase, players } = match;
  const service = roundOf(match)?.service;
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
      return (
        foldingRefusal(match, action.seats, action.at) ??
        (service ? serveRefusal(service, action.seats, action.at) : null)
      );
    case 'giveUp':
      return service ? 'notInThisMode' : foldingRefusal(match, [action.seat], action.at);
    case 'hint':
      return allowsHints(match.settings)
        ? foldingRefusal(match, [action.seat], action.at)
        : 'notInThisMode';
    case 'pass':
      return service
        ? (foldingRefusal(match, [action.seat], action.at) ?? passRefusal(service, action.seat))
        : 'notInThisMode';
    case 'move':
    case 'undo':
    case 'flatten':
      if (phase.name !== 'folding') return 'wrongPhase';
      return (
        foldingRefusal(match, [action.seat], action.at) ??
        handRefusal(
          players[action.seat].hand,
          action,
          foldLimitOf(match.settings, phase.round, action.seat),
        )
      );
  }
}

/** It is enough that one of the seats may act. */
export function foldingRefusal(match: Match, seats: readonly Seat[], at: number): Refusal | null {
  if (match.phase.name !== 'folding') return 'wrongPhase';
  const { round } = match.phase;
  const folding = seatsFolding(match).filter((seat) => seats.includes(seat));
  if (folding.length === 0) return 'notFolding';
  if (folding.every((seat) => at < round.startsAt[seat])) return 'tooEarly';
  return folding.every((seat) => isPastDeadline(match.settings, round, seat, at))
    ? 'tooLate'
    : null;
}
