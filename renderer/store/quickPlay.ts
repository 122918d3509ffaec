// Play and Solo: matches for one person that need no setting up.

import { create } from 'zustand';
import { startMatch } from './game.ts';
import { lineupOf } from './guests.ts';
import { startLessonsBefore } from './practice/practice.ts';
import { usePreferences } from './preferences.ts';
import { currentName, currentProgress, recordProgress, useProfiles } from './profiles.ts';
import { quickSetup, soloSetup } from './setups.ts';

/** Until a match has been finished, basic cards only are on offer. */
export const useBeginnersOffer = create<{ readonly isTaken: boolean }>(() => ({ isTaken: true }));

/** A match against two bots, or for somebody new the lessons that lead to it. */
export function play(): void {
  const profiles = useProfiles.getState();
  const progress = currentProgress(profiles);
  // Guests may have played before there were profiles to say so.
  const isOldHand = !profiles.current && usePreferences.getState().preferences.hasFinishedMatch;
  if (progress.wasOfferedLessons || progress.lessons.length > 0 || isOldHand) start(quickSetup);
  else {
    recordProgress(profiles.current, { ...progress, wasOfferedLessons: true });
    startLessonsBefore(() => start(quickSetup));
  }
}

export function startSolo(): void {
  start(soloSetup);
}

function start(setupOf: typeof quickSetup): void {
  const { preferences } = usePreferences.getState();
  const isBeginner = !preferences.hasFinishedMatch && useBeginnersOffer.getState().isTaken;
  const setup = setupOf(preferences, isBeginner);
  const name = currentName(useProfiles.getState());
  const players = name ? setup.players.with(0, { kind: 'person', name }) : setup.players;
  startMatch(lineupOf({ ...setup, players }), { menu: 'title' });
}
