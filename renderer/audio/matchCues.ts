import type { Seat } from '../../engine/match/match.ts';
import {
  type Check,
  COUNTDOWN_MS,
  type Match,
  type Round,
  roundOf,
} from '../../engine/match/match.ts';
import { hasServed, nextDeadlineOf, URGENT_SECONDS } from '../../engine/match/round.ts';
import { winnersWithStars } from '../../engine/match/standings.ts';
import type { MatchCue } from './cue.ts';

const COUNTS = [0, 1, 2];
const TICKING_SECONDS = Array.from({ length: URGENT_SECONDS }, (_, past) => URGENT_SECONDS - past);

/** A cue that falls due at a time of the match, with no change in the match to mark it. */
export interface TimedCue {
  readonly at: number;
  readonly cue: MatchCue;
}

/** The cues for a change of a match. Phases that were skipped make no sound. */
export function cuesBetween(before: Match, after: Match): MatchCue[] {
  const { phase } = after;
  const isNewPhase = phase.name !== before.phase.name || after.roundNumber !== before.roundNumber;
  switch (phase.name) {
    case 'folding':
      return isNewPhase
        ? [{ type: 'reveal' }]
        : [...servesSince(before, phase.round), ...ownOrderCues(before, phase.round)];
    case 'check':
      return isNewPhase
        ? [...servesSince(before, phase.round), ...verdictCues(phase.round, phase.check)]
        : [];
    case 'over':
      return isNewPhase ? [endingOf(winnersWithStars(after, phase.result))] : [];
    default:
      return [];
  }
}

/** The cues of the count before the card turns, or of the clock's last seconds, in order. */
export function timedCuesOf(match: Match): TimedCue[] {
  const { phase } = match;
  if (phase.name === 'countdown') return countBefore(phase.round.revealAt);
  const deadline = nextDeadlineOf(match);
  return deadline ? ticksBefore(deadline.at) : [];
}

export function countBefore(revealAt: number): TimedCue[] {
  return COUNTS.map((beat) => ({
    at: revealAt - (COUNTDOWN_MS * (COUNTS.length - beat)) / COUNTS.length,
    cue: { type: 'count', beat },
  }));
}

export function ticksBefore(end: number): TimedCue[] {
  return TICKING_SECONDS.map((left) => ({ at: end - 1000 * left, cue: { type: 'clockTick' } }));
}

function servesSince(before: Match, { serves }: Round): MatchCue[] {
  const earlier = roundOf(before);
  return serves
    .filter(({ seat }) => !earlier || !hasServed(earlier, seat))
    .map(({ seat }) => ({ type: 'serve', seat }));
}

/** The serves that are judged at once, and the orders that are passed or lost. */
function ownOrderCues(before: Match, { tickets = [], service }: Round): MatchCue[] {
  const earlier = roundOf(before);
  const goneOn = tickets.flatMap(({ servedAt }, seat): MatchCue[] =>
    servedAt === earlier?.tickets?.[seat].servedAt ? [] : [{ type: 'right', seat }],
  );
  if (!service || !earlier?.service) return goneOn;
  const { seats, rail, lost } = earlier.service;
  const cues = service.seats.flatMap(({ lastServe }, seat): MatchCue[] => {
    if (!lastServe || lastServe === seats[seat].lastServe || lastServe.outcome === 'second')
      return [];
    return lastServe.outcome === 'right'
      ? [
          { type: 'serve', seat },
          { type: 'right', seat },
        ]
      : [{ type: 'wrong', seat }];
  });
  if (service.rail.length > rail.length) cues.push({ type: 'reveal' });
  if (service.lost > lost) cues.push({ type: 'lostStar', seat: 0 });
  return cues;
}

/** The serves in the order that they were made, and then what they cost. */
function verdictCues({ serves }: Round, { verdicts }: Check): MatchCue[] {
  const judged = serves.map(({ seat }, turn) => {
    const isRight = verdicts.some((one) => one.seat === seat && one.outcome === 'right');
    return { type: isRight ? 'right' : 'wrong', seat, turn } as const;
  });
  const losses = verdicts
    .filter(({ starChange }) => starChange < 0)
    .map(({ seat }) => ({ type: 'lostStar', seat, turn: serves.length }) as const);
  return [...judged, ...losses];
}

function endingOf(winners: readonly Seat[]): MatchCue {
  if (winners.length === 0) return { type: 'noWinner' };
  return winners.length === 1 ? { type: 'win', seat: winners[0] } : { type: 'sharedWin' };
}
