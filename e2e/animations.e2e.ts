import { expect } from '@playwright/test';
import { pickIfAsked, startSolo } from '../scripts/driver/menus.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';

/** What the compositor can change without painting again. */
const CHEAP = ['opacity', 'rotate', 'scale', 'transform', 'translate'];

/** Runs in the page. Notes each animation as it is made, however soon it is over. */
function watchAnimations() {
  window.animations = new Map();
  new MutationObserver(() => {
    for (const animation of document.getAnimations()) {
      const keyframes = animation.effect.getKeyframes();
      window.animations.set(animation, {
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
  await player.serve();
  await expect(player.seat.getByRole('img', { name: '2 stars' })).toBeVisible();
  return page.evaluate(() => [...window.animations.values()]);
}

test('things on the table only move and fade, and all come to rest', async ({ page }) => {
  const animations = await animationsOfAWrongServe(page);
  for (const part of ['deal', 'turn-away', 'turn-up', 'scripted', 'lift', 'stamp', 'fall'])
    expect(animations.map(({ name }) => name).join()).toContain(part);
  for (const { name, properties } of animations)
    expect(CHEAP, name).toEqual(expect.arrayContaining(properties));
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('nothing on the table moves for somebody who asks for less motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const animations = await animationsOfAWrongServe(page);
  expect(animations.filter(({ endTime }) => endTime > 0)).toEqual([]);
});
