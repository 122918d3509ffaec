import type { Page } from '@playwright/test';

/** A page's time, which passes only when told to: its timers, its frames and its CSS animations. */
export class SteppedClock {
  private constructor(private readonly page: Page) {}

  /** Opens the address in real time, and stops the clock once `ready` is in sight. */
  static async open(page: Page, url: string, ready: string): Promise<SteppedClock> {
    await page.clock.install();
    await page.goto(url);
    await page.locator(ready).waitFor();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    return new SteppedClock(page);
  }

  async step(ms: number): Promise<void> {
    await this.page.evaluate((ms) => {
      for (const animation of document.getAnimations()) {
        if (animation.playState === 'running')
          animation.currentTime = Number(animation.currentTime) + ms;
      }
    }, ms);
    // Unlike `runFor`, this draws one frame however long the step is.
    await this.page.clock.fastForward(ms);
  }
}
