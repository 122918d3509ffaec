import { expect, type Page } from '@playwright/test';

/** Counts draw calls from now on. Gives a function that tells the count. */
export async function countDraws(page: Page) {
  await page.evaluate(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    if (window.draws !== undefined) return;
    window.draws = 0;
    WebGL2RenderingContext.prototype.drawElements = function (...what) {
      window.draws++;
      drawElements.apply(this, what);
    };
  });
  const before = await page.evaluate(() => window.draws);
  return async () => (await page.evaluate(() => window.draws)) - before;
}

/** Waits until thirty frames pass in which nothing is drawn. */
export async function expectToComeToRest(page: Page) {
  const drawsInThirtyFrames = async () => {
    const draws = await countDraws(page);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    });
    return draws();
  };
  await expect.poll(drawsInThirtyFrames).toBe(0);
}
