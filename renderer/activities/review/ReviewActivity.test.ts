import { expect, test } from 'vitest';
import { FLAT, visible } from '../../../engine/cloth/cloth.ts';
import { FRESH_HAND, handAfter } from '../../../engine/cloth/hand.ts';
import { turnOver } from '../../../engine/cloth/move.ts';
import { parseMove, parseMoves } from '../../../engine/cloth/notation.ts';
import { tileSet } from '../../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import { solve } from '../../../engine/puzzle/orders.ts';
import { testApp } from '../../app/testing/testApp.ts';
import { newParticipant, person } from '../../seats/participant.ts';
import { findingOf, ReviewActivity } from './ReviewActivity.tsx';

const t = (key, values) => [key, ...Object.values(values ?? {})].join(' ');
const TOP_ROW = solve(tileSet([0, 1, 2, 3]));
const moved = (hand, move) => handAfter(hand, { type: 'move', move }, 0);

function reviewOf(hand, opener = null) {
  const { app, clock } = testApp();
  const played = {
    card: TOP_ROW,
    menu: HOUSE_MENU,
    participants: [newParticipant(person(), 0)],
    seat: 0,
    hand,
  };
  const review = new ReviewActivity(app, played, opener);
  return { clock, review, finding: findingOf(t, review.comparison) };
}

test('a shortest way is not praised as such when folds were taken back before it', () => {
  const tried = handAfter(parseMoves('E1+ E1+').reduce(moved, FRESH_HAND), { type: 'flatten' }, 0);
  const findings = [FRESH_HAND, tried].map(
    (hand) => reviewOf(TOP_ROW.solution.reduce(moved, hand)).finding,
  );
  expect(findings).toEqual(['review.same', 'review.takenBack 2']);
});

test('a turn over is no fold, and is shown as part of the way', async () => {
  const { clock, review, finding } = reviewOf(
    [turnOver(FLAT), parseMove('E2+')].reduce(moved, FRESH_HAND),
  );
  expect(finding).toBe('review.parts 1');
  void review.play();
  await clock.advanceAsync(30_000);
  expect(visible(review.shortestCloth.hand.getState().cloth)).toBe(TOP_ROW.order);
});

test('it speaks to the device that asked, whatever the others have touched since', () => {
  expect(reviewOf(FRESH_HAND, 'pad-1').review.device).toBe('pad');
});
