import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import { startMatch, useGame } from '../game.ts';
import { newGuest } from '../guests.ts';
import { openLobby } from '../lobby.ts';
import { changePreferences, usePreferences } from '../preferences.ts';
import { connectHost } from './host.ts';
import { useKiosk } from './kiosk.ts';
import { kioskLineup } from './modes.ts';
import { connectStage, useStage } from './stage.ts';
import { connectVisits, endVisit } from './visit.ts';

vi.mock('../../platform/frames.ts', () => ({}));
vi.mock('../../platform/launch.ts', () => ({ launch: { isKiosk: true } }));
vi.mock('../../platform/kiosk.ts', () => ({}));
vi.mock('../../platform/mice.ts', () => ({}));

const SETTINGS = { modes: ['race'], matchLength: 'short', volume: 50, layout: 'upright' };
const MINUTE_MS = 60_000;

/** The shell sends the whole state, and so the settings anew. */
const tellHours = (isWithinHours) =>
  useKiosk.setState({ needsPin: false, isWithinHours, settings: { ...SETTINGS } });

const phaseOf = () => useGame.getState().table.session.referee.match.phase.name;

/** A visitor gives up the first round of a solo game, whose card is turned for them. */
function reachTheCheck() {
  const guest = newGuest({ kind: 'person', name: '' }, 0, 'pad-0');
  startMatch(kioskLineup([guest], { mode: 'solo', isTricky: false }, 'short'));
  vi.advanceTimersByTime(1000 + COUNTDOWN_MS);
  useGame.getState().table.session.referee.submit(0, { type: 'giveUp' }, performance.now());
  expect(phaseOf()).toBe('check');
}

beforeAll(() => {
  tellHours(true);
  connectHost();
  connectVisits();
  connectStage();
});

beforeEach(() => {
  vi.useFakeTimers();
  tellHours(true);
  openLobby();
});

afterEach(() => {
  endVisit();
  vi.useRealTimers();
});

test('what visitors chose for their comfort outlasts closing time, but not their visit', () => {
  const hasLargeText = () => usePreferences.getState().preferences.hasLargeText;
  changePreferences({ hasLargeText: true });
  tellHours(false);
  expect([useStage.getState().stage, hasLargeText()]).toEqual(['visit', true]);
  endVisit();
  expect([useStage.getState().stage, hasLargeText()]).toEqual(['closed', false]);
});

test('the table is cleared for visitors who linger at the check', () => {
  reachTheCheck();
  vi.advanceTimersByTime(MINUTE_MS / 4);
  expect(phaseOf()).toBe('folding');
});

test('in untimed play the only deck is still turned, but the check waits', () => {
  changePreferences({ isUntimed: true });
  reachTheCheck();
  vi.advanceTimersByTime(10 * MINUTE_MS);
  expect(phaseOf()).toBe('check');
});
