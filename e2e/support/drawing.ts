// Without a GPU, drawing the table takes every core, and most tests never look at the picture.

import { expect, type Page } from '@playwright/test';
import { poll, skipTime } from '../../scripts/driver/page.ts';

/**
 * Lowers the frame rate, now and after each reload. Unless `isDrawn`, it also drops WebGL's draw
 * calls and makes the page transparent. All of the game's own code still runs, and so does layout.
 */
export async function limitDrawing(page: Page, isDrawn: boolean) {
  await page.addInitScript(interceptDrawing, isDrawn);
  await page.evaluate(interceptDrawing, isDrawn);
}

/** The game draws only what has changed, so call this before a screen that lays the table anew. */
export function startDrawing(page: Page) {
  return page.evaluate(() => window.drawing.set(true));
}

export function stopDrawing(page: Page) {
  return page.evaluate(() => window.drawing.set(false));
}

/** For checks of colours and opacity in the DOM, which need no table. */
export function makeOpaque(page: Page) {
  return page.evaluate(() => window.drawing.setOpaque(true));
}

export function nextFrame(page: Page) {
  return page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Returns a function that gives the number of draw calls since now. */
export async function countDraws(page: Page) {
  const total = () => page.evaluate(() => window.drawing.calls);
  const before = await total();
  return async () => (await total()) - before;
}

/** Waits until half a second of the game's time passes in which nothing is drawn. */
export async function expectToComeToRest(page: Page) {
  const drawsInHalfASecond = async () => {
    const draws = await countDraws(page);
    for (let frame = 0; frame < 2; frame++) {
      await skipTime(page, 250);
      await nextFrame(page);
    }
    return draws();
  };
  await poll(drawsInHalfASecond).toBe(0);
  expect(await page.evaluate(() => window.drawing.calls), 'all draw calls').toBeGreaterThan(0);
}

/** Runs in the page. */
function interceptDrawing(isDrawn: boolean) {
  // Both are too slow for the game to raise its quality.
  const FRAME_GAP_MS = { drawn: 100, undrawn: 30 };

  if (window.drawing) return;
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [sheet];
  const drawing = {
    calls: 0,
    setOpaque: (isOpaque) => sheet.replaceSync(isOpaque ? '' : 'html { opacity: 0 }'),
    set(isDrawn) {
      drawing.isDrawn = isDrawn;
      drawing.setOpaque(isDrawn);
    },
  };
  drawing.set(isDrawn);
  window.drawing = drawing;

  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (!/^(draw(Arrays|Elements)(Instanced)?|clear|blitFramebuffer)$/.test(name)) continue;
    const method = prototype[name];
    prototype[name] = function (...args) {
      drawing.calls++;
      if (drawing.isDrawn) method.apply(this, args);
    };
  }

  const requestRealFrame = requestAnimationFrame;
  const cancelRealFrame = cancelAnimationFrame;
  const realIds = new Map();
  let lastFrameAt = -Infinity;
  window.requestAnimationFrame = (callback) => {
    const onFrame = (time) => {
      const gap = drawing.isDrawn ? FRAME_GAP_MS.drawn : FRAME_GAP_MS.undrawn;
      if (time - lastFrameAt >= gap) lastFrameAt = time;
      if (time !== lastFrameAt) return void realIds.set(id, requestRealFrame(onFrame));
      realIds.delete(id);
      callback(time);
    };
    const id = requestRealFrame(onFrame);
    return id;
  };
  window.cancelAnimationFrame = (id) => cancelRealFrame(realIds.get(id) ?? id);
}

/** Keeps the audio device from running, for tests that do not listen. */
export async function suspendAudio(page: Page) {
  const replaceAudioContext = () => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        void this.suspend();
      }

      async resume() {}
    };
  };
  await page.addInitScript(replaceAudioContext);
  await page.evaluate(replaceAudioContext);
}
