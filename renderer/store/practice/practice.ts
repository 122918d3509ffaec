// The ways into practice, and what it needs from the rest of the game.

import { create } from 'zustand';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import { seedOfDay } from '../../../engine/practice/rush.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import type { MatchCue } from '../../audio/cue.ts';
import type { Device } from '../../input/device.ts';
import { SYSTEM_CLOCK } from '../../referee/clock.ts';
import { useDevices } from '../devices.ts';
import { clearTheTable, driverFor, newSeed, type Practice, useGame } from '../game.ts';
import { type Guest, newGuest } from '../guests.ts';
import { usePreferences } from '../preferences.ts';
import { currentName, currentProgress, recordProgress, useProfiles } from '../profiles.ts';
import { today } from '../today.ts';
import type { Surroundings } from './desk.ts';
import { foldsOn } from './reach.ts';
import { type Played, Review } from './review.ts';
import { Rush } from './rush.ts';
import { Trip } from './trip.ts';
import { type Syllabus, Tutorial } from './tutorial.ts';

export const practiceListeners = new Set<(cue: MatchCue) => void>();

/** The order of the journey that was last on the desk, at which its map opens again. */
export const useBookmark = create<{ readonly index: number | null }>(() => ({ index: null }));

/** For a first Play: `startMatch` follows them, whether they are finished or skipped. */
export function startLessonsBefore(startMatch: () => void): void {
  teach({ lessons: LESSONS, first: LESSONS[0], leadsTo: 'match', finish: startMatch });
}

export function startLessons(): void {
  const { lessons } = currentProgress(useProfiles.getState());
  const first = LESSONS.find((lesson) => !lessons.includes(lesson)) ?? LESSONS[0];
  teach({ lessons: LESSONS, first, leadsTo: 'menu', finish: endPractice });
}

/** For a kiosk's lobby, which waits meanwhile. */
export function startFirstLesson(): void {
  teach({ lessons: [LESSONS[0]], first: LESSONS[0], leadsTo: 'menu', finish: endPractice });
}

export function startTrip(index: number): void {
  const trip: Trip = new Trip(index, () => reviewDesk(trip), surroundings());
  begin(trip, () => {
    useBookmark.setState({ index: trip.index });
    endPractice();
  });
}

export function startRush(kind: 'fresh' | 'today'): void {
  const date = kind === 'today' ? today() : null;
  begin(new Rush(date ? seedOfDay(date) : newSeed(), date, surroundings()));
}

export function endPractice(): void {
  clearTheTable();
  useGame.setState({ practice: null });
}

export function openReview(played: Played, opener: Device | null): void {
  const review = new Review(played, foldsOn(useDevices.getState().lastUsed));
  useGame.setState({ dialog: { name: 'review', driver: driverFor(opener), review } });
}

/** Whoever looks at the solution before filling the order has been helped. */
export function reviewDesk({ desk }: Trip): void {
  desk.wasHelped = true;
  const hand = desk.hand.getState();
  openReview({ card: desk.card, menu: HOUSE_MENU, guest: learner(), hand }, null);
}

/** Whoever is at the desk. Any device may play for them. */
export function learner(): Guest {
  return newGuest({ kind: 'person', name: currentName(useProfiles.getState()) ?? '' }, 0);
}

function teach(syllabus: Syllabus): void {
  begin(new Tutorial(syllabus, surroundings()));
}

function begin(activity: Practice['activity'], leave: () => void = endPractice): void {
  clearTheTable();
  useGame.setState({ practice: { activity, leave }, dialog: null });
}

function surroundings(): Surroundings {
  const { current } = useProfiles.getState();
  return {
    clock: SYSTEM_CLOCK,
    isUntimed: usePreferences.getState().preferences.isUntimed,
    progress: () => currentProgress(useProfiles.getState()),
    record: (progress) => recordProgress(current, progress),
    sound: (cue) => {
      for (const listener of practiceListeners) listener(cue);
    },
    onChange: () => useGame.setState(({ practice }) => ({ practice: practice && { ...practice } })),
  };
}
