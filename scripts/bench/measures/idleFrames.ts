import { setTimeout as sleep } from 'node:timers/promises';
import { game, withPage } from '../apps.ts';
import { BusyTable } from '../busyTable.ts';
import type { Measure } from '../figures.ts';
import { traced } from '../trace.ts';

/** A fixed time, so that a game that never comes to rest is counted and not waited for. */
const SETTLE_MS = 3000;
const IDLE_MS = 10_000;
const COMPOSITOR_CATEGORIES = ['disabled-by-default-devtools.timeline.frame'];

export const idleFrames: Measure = {
  id: 'idleFrames',
  title: 'Ten seconds of a round in which five players have stopped moving',
  keys: ['idleFrames'],
  take: () =>
    withPage(game({ quality: 'high' }), async (page, pointers) => {
      const table = await BusyTable.lay(page, pointers, 'high');
      // This shows that the probe does see frames when there are some.
      await table.record(1000);
      await sleep(SETTLE_MS);

      const { result: frames, events } = await traced(page, COMPOSITOR_CATEGORIES, async () => {
        await page.evaluate(() => window.probe.recorder.start([]));
        await sleep(IDLE_MS);
        return page.evaluate(() => window.probe.recorder.stop());
      });
      const composited = events.filter(({ name }) => name === 'DrawFrame');
      return [
        { name: 'idleFrames', value: frames.length, unit: '', target: { exactly: 0 } },
        { name: 'frames of the whole window, DOM included', value: composited.length, unit: '' },
      ];
    }),
};
