import type { CDPSession, Page } from '@playwright/test';
import { layOutTable } from '../../../renderer/layout/table.ts';
import { game, withPage } from '../apps.ts';
import type { Measure } from '../figures.ts';
import { dataBytesOf } from '../heapSnapshot.ts';
import { beginSharedRound, people } from '../match.ts';
import { GL_KINDS, type GlCounts } from '../page/glObjects.ts';
import { untilAtRest } from '../picture.ts';
import { houseRecipes } from '../recipes.ts';

const EARLY_ROUND = 100;
const LATE_ROUND = 1000;
/** The fewest among whom somebody is out while the match goes on. */
const SEATS = 3;
const CLOCK_SPEED = 200;
const SMALL_SCREEN = { width: 320, height: 180 };

interface Holdings {
  readonly heapBytes: number;
  readonly dataBytes: number;
  readonly nodes: number;
  readonly listeners: number;
  readonly gl: GlCounts;
}

export const heapGrowth: Measure = {
  id: 'heapGrowthPercent',
  title: 'What the page holds after round 1,000, beside round 100',
  keys: ['heapGrowthPercent'],
  take: () =>
    withPage(game({ ...people(SEATS), quality: 'low' }), async (page) => {
      const session = await page.context().newCDPSession(page);
      await beginSharedRound(page);
      await hurry(page);
      const regulars = await page.evaluateHandle(
        ({ mats, recipes }) => new window.probe.Regulars(window.probe.frames, mats, recipes),
        {
          mats: layOutTable(SMALL_SCREEN, SEATS).seats.map(({ mat }) => mat),
          recipes: houseRecipes(),
        },
      );
      await regulars.evaluate((players, round) => players.playUntil(round), EARLY_ROUND);
      const early = await holdingsOf(page, session);
      await regulars.evaluate((players, round) => players.playUntil(round), LATE_ROUND);
      const late = await holdingsOf(page, session);
      const { rematches, folds } = await regulars.evaluate(({ tally }) => tally);

      return [
        {
          name: 'heapGrowthPercent',
          value: 100 * (late.heapBytes / early.heapBytes - 1),
          unit: '%',
          target: { atMost: 5 },
        },
        { name: 'heap after round 100', value: early.heapBytes / 1e6, unit: 'MB' },
        { name: 'heap after round 1,000', value: late.heapBytes / 1e6, unit: 'MB' },
        {
          name: 'growth without compiled code',
          value: 100 * (late.dataBytes / early.dataBytes - 1),
          unit: '%',
        },
        ...GL_KINDS.map((kind) => ({
          name: `more WebGL ${kind}s than ${early.gl[kind]}`,
          value: late.gl[kind] - early.gl[kind],
          unit: '',
          target: { atMost: 0 },
        })),
        { name: `more DOM nodes than ${early.nodes}`, value: late.nodes - early.nodes, unit: '' },
        {
          name: `more listeners than ${early.listeners}`,
          value: late.listeners - early.listeners,
          unit: '',
        },
        { name: 'rematches', value: rematches, unit: '' },
        { name: 'folds', value: folds, unit: '' },
      ];
    }),
};

/** All script, layout and drawing still run. Only waiting and pixels are spared. */
async function hurry(page: Page): Promise<void> {
  await page.setViewportSize(SMALL_SCREEN);
  await page.evaluate((speed) => {
    window.probe.speedUpClock(speed);
    document.documentElement.style.opacity = '0';
  }, CLOCK_SPEED);
}

async function holdingsOf(page: Page, session: CDPSession): Promise<Holdings> {
  await untilAtRest(page);
  // What the first collection frees of the DOM lets the second free more of the script's heap.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const gl = await page.evaluate(() => window.probe.glObjects());
  return {
    heapBytes: usedSize,
    dataBytes: await dataBytesOf(session),
    nodes,
    listeners: jsEventListeners,
    gl,
  };
}
