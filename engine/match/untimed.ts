// Untimed play: no clock runs against the people, and no bot races them.

import type { Match } from './match.ts';
import { seatsFolding } from './round.ts';
import { type FoldLimit, lacksSoloLimit, type Variants } from './settings.ts';

/** Room for several wrong turns, since a solo game needs some way to lose. */
const SOLO_FOLD_LIMIT: FoldLimit = { kind: 'overPar', folds: 6 };

/** The same rules without any clock. A solo game gets a fold limit in place of its time limit. */
export function untimedVariants(variants: Variants, seats: number): Variants {
  const untimed = { ...variants, timeLimitSeconds: null, lastCall: false };
  return lacksSoloLimit(untimed, seats) ? { ...untimed, foldLimit: SOLO_FOLD_LIMIT } : untimed;
}

export function hasClock({ lastCall, timeLimitSeconds }: Variants): boolean {
  return lastCall || timeLimitSeconds !== null;
}

/** No bot leaves an untimed round before every person has, so slowness costs nobody a token. */
export function mustBotsWait(match: Match): boolean {
  return (
    !match.settings.isDinner &&
    seatsFolding(match).some((seat) => match.players[seat].controller !== 'bot')
  );
}
