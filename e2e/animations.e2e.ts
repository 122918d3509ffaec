import { expect } from '@playwright/test';
import { parseMove } from '../engine/cloth/notation.ts';
import { button, press } from '../scripts/driver/menus.ts';
import { poll, skipTime } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { withClockStopped } from './support/clock.ts';
import { countBareCells } from './support/dishReader.ts';
import { countDraws, expectToComeToRest, nextFrame, startDrawing } from './support/drawing.ts';
import { choose, pickIfAsked, setUp, startSolo } from './support/matches.ts';

/** What the compositor can change without painting again. */
const CHEAP = ['opacity', 'rotate', 'scale', 'transform', 'translate'];
const CSS_ANIMATIONS = ['beat', 'copy', 'appear', 'stamp', 'arrive'];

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

/** A round that counts down, copies its order to the seat, and stamps a verdict. */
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

test('words on the table only move and fade, and all come to rest', async ({ page }) => {
  const { running } = await animationsOfAWrongServe(page);
  for (const part of CSS_ANIMATIONS) expect(running.map(({ name }) => name).join()).toContain(part);
  for (const { name, properties } of running)
    expect(CHEAP, name).toEqual(expect.arrayContaining(properties));
  await poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('no word on the table moves for somebody who asks for less motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { running, declared } = await animationsOfAWrongServe(page);
  for (const part of CSS_ANIMATIONS) expect(declared.join()).toContain(part);
  expect(running.filter(({ endTime }) => endTime > 0)).toEqual([]);
});

const CHECK_MS = 3000;
/** Just longer than the referee holds a serve. */
const SERVE_MS = 50;

/** The mat as soon as a wrong serve has been judged, and when the check's time is up. */
async function picturesOfACheck(page) {
  await startDrawing(page);
  await startSolo(page);
  const player = await Player.seated(page, 1);
  await pickIfAsked(page);
  await player.readOrder();
  await player.fold(parseMove('E1+'));
  await expectToComeToRest(page);
  const pictureAfter = async (ms) => {
    await skipTime(page, ms);
    await expect(button(page, 'Next round')).toBeVisible();
    for (let frame = 0; frame < 2; frame++) await nextFrame(page);
    return page.screenshot({ clip: player.frame.rect });
  };
  return withClockStopped(page, async () => {
    const before = await page.screenshot({ clip: player.frame.rect });
    await player.serve();
    const [first, last] = [await pictureAfter(SERVE_MS), await pictureAfter(CHECK_MS - SERVE_MS)];
    expect(last.equals(before), 'the check leaves the mat as it was').toBe(false);

    const draws = await countDraws(page);
    await pictureAfter(CHECK_MS);
    expect(await draws(), 'draw calls after the check').toBe(0);
    return { first, last };
  });
}

test('the check is played out, and within three seconds the table is at rest', async ({ page }) => {
  const { first, last } = await picturesOfACheck(page);
  expect(first.equals(last)).toBe(false);
});

test('with less motion, the check is drawn at once as it ends', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { first, last } = await picturesOfACheck(page);
  expect(first.equals(last)).toBe(true);
});

test('a bot’s hand carries a flap over before its fold is counted', { tag: '@full' }, async ({
  page,
}) => {
  await setUp(page, 2);
  await choose(page, 'Bots', 'Chef');
  await startDrawing(page);
  await press(page, 'Start');
  await press(page, 'You');
  const player = await Player.seated(page, 2);
  const bot = await Player.seated(page, 2, { seat: 1, name: 'Basil' });
  await withClockStopped(page, async () => {
    await pickIfAsked(page);
    await player.readOrder();
    await nextFrame(page);
    expect(await countBareCells(page, bot.frame)).toBe(0);

    let bareCells = 0;
    while (bareCells === 0) {
      const draws = await countDraws(page);
      await skipTime(page, 80);
      await nextFrame(page);
      expect(await bot.seat.textContent()).toContain('0 folds');
      if (await draws()) bareCells = await countBareCells(page, bot.frame);
    }
    await skipTime(page, 1000);
    await expect(bot.seat).toContainText('1 fold');
  });
});
