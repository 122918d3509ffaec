import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { COUNTDOWN_MS } from '../../engine/match/match.ts';
import { STANDARD } from '../../engine/match/settings.ts';
import { showMenu, startMatch, useGame } from './game.ts';
import { newGuest } from './guests.ts';
import { openReview } from './practice/practice.ts';
import { useSpread } from './spread.ts';

vi.mock('../platform/frames.ts', () => ({}));
vi.mock('../platform/launch.ts', () => ({ launch: { isKiosk: false } }));
vi.mock('./viewport.ts', () => ({
  useViewport: { getState: () => ({ width: 1280, height: 720 }), subscribe: () => {} },
}));

const MINUTE_MS = 60_000;

/** A person with a pad, among three bots, has given up the first round and asks to be shown. */
function reviewAtTheCheck() {
  const guest = newGuest({ kind: 'person', name: '' }, 3, 'pad-0');
  const bots = [0, 1, 2].map((hem) => newGuest({ kind: 'bot', name: '' }, hem));
  startMatch(
    { guests: [...bots, guest], botGrade: 'master', variants: STANDARD },
    { menu: 'lobby' },
  );
  const { session } = useGame.getState().table;
  const { referee } = session;
  referee.nameStarter(3);
  referee.submit(3, { type: 'pick', pile: 'basic' }, performance.now());
  vi.advanceTimersByTime(COUNTDOWN_MS);
  referee.submit(3, { type: 'giveUp' }, performance.now());
  vi.advanceTimersByTime(MINUTE_MS);
  const { phase, menu, players } = referee.match;
  openReview({ card: phase.round.card, menu, guest, hand: players[3].hand }, 'pad-0');
  return session;
}

beforeEach(() => vi.useFakeTimers());

afterEach(() => {
  showMenu('title');
  vi.useRealTimers();
});

test('a match waits for a review, in which the player’s cursor keeps its seat', () => {
  const { referee } = reviewAtTheCheck();
  vi.advanceTimersByTime(10 * MINUTE_MS);
  expect([referee.match.phase.name, useGame.getState().dialog.name]).toEqual(['check', 'review']);
  expect(useSpread.getState().mats[0].cloth.guest).toMatchObject({ hem: 3, device: 'pad-0' });
});

test('a review gives the table back when its player is gone and the bots play on', () => {
  const session = reviewAtTheCheck();
  session.unplug('pad-0');
  while (session.referee.match.roundNumber === 1) vi.advanceTimersToNextTimer();
  expect([useGame.getState().dialog, useSpread.getState().mats.length]).toEqual([null, 4]);
});
