// Between a match at the table and the form in which it is saved.

import {
  CUT_OFF_VERSION,
  type CutOffGuest,
  type CutOffMatch,
  LONGEST_LOG,
  logToResume,
} from '../../engine/formats/cutOffMatch.ts';
import type { Seat } from '../../engine/match/match.ts';
import { handicapOf, variantsSchema } from '../../engine/match/settings.ts';
import { type Device, kindOf } from '../input/device.ts';
import type { Guest, Lineup } from './guests.ts';
import type { Session } from './session.ts';

/** Null for a match that nobody would come back to, or whose log has grown past all reason. */
export function cutOffMatchOf(session: Session, menu: CutOffMatch['menu']): CutOffMatch | null {
  const { match } = session.referee;
  const { guests, botGrade } = session.lineup;
  if (match.phase.name === 'over' || guests.every(({ kind }) => kind === 'bot')) return null;
  const log = [...logToResume(match, session.referee.log)];
  if (log.length > LONGEST_LOG) return null;
  return {
    version: CUT_OFF_VERSION,
    menu,
    seed: session.seed,
    settings: match.settings,
    botGrade,
    guests: guests.map(savedGuest),
    log,
  };
}

/** Where mice cannot be told apart, the system's pointer plays every seat that had one. */
export function lineupToResume(cutOff: CutOffMatch, tellsMiceApart: boolean): Lineup {
  const { guests, botGrade, settings } = cutOff;
  const deviceOf = (playsWith: CutOffGuest['playsWith'], seat: Seat): Device | null => {
    if (playsWith === 'mouse' && !tellsMiceApart) return 'systemMouse';
    // No real device has a number below 0, so none gets a seat merely by the order of plugging in.
    return playsWith === 'mouse' || playsWith === 'pad' ? `${playsWith}-${-1 - seat}` : playsWith;
  };
  return {
    guests: guests.map(({ playsWith, ...guest }, seat) => ({
      ...guest,
      ...handicapOf(settings, seat),
      device: deviceOf(playsWith, seat),
    })),
    botGrade,
    variants: variantsSchema.parse(settings),
  };
}

/** The match waits until each mouse and pad has claimed its seat, but for players who are out. */
export function awaitClaims({ seating, referee }: Session): void {
  seating.guests.forEach(({ device }, seat) => {
    if (!device || !['mouse', 'pad'].includes(kindOf(device))) return;
    if (referee.match.players[seat].out) seating.giveToBot(seat);
    else seating.waitForClaim(seat);
  });
}

function savedGuest({ kind, name, hem, hasMarks, device }: Guest): CutOffGuest {
  const playsWith = device && kindOf(device);
  return {
    kind,
    name,
    hem,
    hasMarks,
    playsWith: playsWith === 'systemMouse' ? 'mouse' : playsWith,
  };
}
