import { shallow } from 'zustand/vanilla/shallow';
import {
  CUT_OFF_VERSION,
  type CutOffGuest,
  type CutOffMatch,
  LONGEST_LOG,
  logToResume,
  logWithControllers,
} from '../../../engine/formats/cutOffMatch.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { handicapOf, variantsSchema } from '../../../engine/match/settings.ts';
import { shortenedLog } from '../../../engine/match/shortenedLog.ts';
import type { SavedFile } from '../../app/saved/savedFile.ts';
import { type Device, kindOf } from '../../input/device.ts';
import { type Stop, type Store, watch } from '../../platform/store.ts';
import type { MatchSnapshot } from '../../referee/liveMatch.ts';
import type { MatchLog } from '../../referee/referee.ts';
import { isPerson, type Lineup, type Participant } from '../../seats/participant.ts';

// Between a match at the table and the form in which it is saved.

/** Saves a match at each round and each change of seats. Stopping erases it. */
export function keepSaved(
  table: Store<MatchSnapshot>,
  menu: CutOffMatch['menu'],
  file: SavedFile<CutOffMatch>,
): Stop {
  let kept: CutOffMatch | null = null;
  const keep = (saved: CutOffMatch | null): void => {
    if (!saved && kept) file.erase();
    if (saved && !(kept && isSameMoment(saved, kept))) saveWithinLimit(saved, file);
    kept = saved;
  };
  const stop = watch(table, (snapshot) => keep(savedMatchOf(snapshot, menu)));
  return () => {
    stop();
    keep(null);
  };
}

function saveWithinLimit(saved: CutOffMatch, file: SavedFile<CutOffMatch>): void {
  const { seed, settings } = saved;
  const log = saved.log.length > LONGEST_LOG ? shortenedLog(seed, settings, saved.log) : saved.log;
  if (log.length > LONGEST_LOG) file.refuseAsTooLarge();
  else file.save({ ...saved, log });
}

/** Null for a match that nobody would come back to. */
function savedMatchOf(snapshot: MatchSnapshot, menu: CutOffMatch['menu']): CutOffMatch | null {
  const { match, seed, settings, botGrade, participants } = snapshot;
  if (match.phase.name === 'over' || !participants.some(isPerson)) return null;
  const log = logToResume(match, snapshot.log);

  const guests = participants.map(savedParticipant);
  return { version: CUT_OFF_VERSION, menu, seed, settings, botGrade, guests, log };
}

/** Where mice cannot be told apart, the system's pointer plays every seat that had one. */
export function matchToResume(
  saved: CutOffMatch,
  tellsMiceApart: boolean,
): { lineup: Lineup; resumedFrom: MatchLog } {
  const { seed, settings, botGrade, guests } = saved;
  const deviceOf = (playsWith: CutOffGuest['playsWith'], seat: Seat): Device | null => {
    if (playsWith === 'mouse' && !tellsMiceApart) return 'systemMouse';
    // No real device has a number below 0, so none gets a seat merely by the order of plugging in.
    const isNumbered = playsWith === 'mouse' || playsWith === 'pad' || playsWith === 'phone';
    return isNumbered ? `${playsWith}-${-1 - seat}` : playsWith;
  };
  const participants = guests.map(({ kind, playsWith, ...rest }, seat) => ({
    ...rest,
    ...handicapOf(settings, seat),
    controller: { kind, device: deviceOf(playsWith, seat) },
  }));
  return {
    lineup: { participants, botGrade, variants: variantsSchema.parse(settings) },
    resumedFrom: { seed, settings, log: logWithControllers(saved) },
  };
}

function savedParticipant(participant: Participant): CutOffGuest {
  const { name, profileId, hem, hasMarks, controller } = participant;
  const playsWith = controller.device && isPerson(participant) ? kindOf(controller.device) : null;
  return {
    kind: isPerson(participant) ? 'person' : 'bot',
    name,
    profileId,
    hem,
    hasMarks,
    playsWith: playsWith === 'systemMouse' ? 'mouse' : playsWith,
  };
}

/** A log only grows, so its length says how far it is. */
function isSameMoment(a: CutOffMatch, b: CutOffMatch): boolean {
  return (
    a.log.length === b.log.length && a.guests.every((guest, seat) => shallow(guest, b.guests[seat]))
  );
}
