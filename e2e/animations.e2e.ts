import { expect } from '@playwright/test';
import { parseMove } from '../engine/cloth/notation.ts';
import { poll } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { pickIfAsked, startSolo } from './support/matches.ts';

/** What the compositor can change without painting again. */
const CHEAP = ['opacity', 'rotate', 'scale', 'transform', 'translate'];
const CSS_ANIMATIONS = ['deal', 'turn-away', 'turn-up', 'lift', 'stamp', 'fall'];

/**
 * Runs in the page. Notes each animation as it is made, however soon it is over. One that takes no
 * time is never running, so the names that styles declare are noted too.
 */
function watchAnimations() {
  window.watched = { running: new Map(), declared: new Set() };
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('body *')) {
      for (const part of [null, '::before', '::after'])
        watched.declared.add(getComputedStyle(element, part).animationName);
    }
    for (const animation of document.getAnimations()) {
      const keyframes = animation.effect.getKeyframes();
      watched.running.set(animation, {
        name: animation.animationName ?? animation.transitionProperty ?? 'scripted',
        endTime: animation.effect.getComputedTiming().endTime,
        properties: keyframes.flatMap(({ offset, computedOffset, easing, composite, ...changed }) =>
          Object.keys(changed),
        ),
      });
    }
  }).observe(document.body, { childList: true, subtree: true });
}

/** A round that deals and turns a card, takes a token, lifts the cloche and loses a star. */
async function animationsOfAWrongServe(page) {
  await startSolo(page);
  const player = await Player.seated(page, 1);
  await page.evaluate(watchAnimations);
  await pickIfAsked(page);
  await player.readOrder();
  await player.fold(parseMove('E1+'));
  await player.serve();
  await expect(player.seat.getByRole('img', { name: '2 stars' })).toBeVisible();
  return page.evaluate(() => ({
    running: [...watched.running.values()],
    declared: [...watched.declared],
  }));
}

test('things on the table only move and fade, and all come to rest', async ({ page }) => {
  const { running } = await animationsOfAWrongServe(page);
  for (const part of [...CSS_ANIMATIONS, 'scripted'])
    expect(running.map(({ name }) => name).join()).toContain(part);
  for (const { name, properties } of running)
    expect(CHEAP, name).toEqual(expect.arrayContaining(properties));
  await poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('nothing on the table moves for somebody who asks for less motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { running, declared } = await animationsOfAWrongServe(page);
  for (const part of CSS_ANIMATIONS) expect(declared.join()).toContain(part);
  expect(running.filter(({ endTime }) => endTime > 0)).toEqual([]);
});
