import type { CDPSession, Page } from '@playwright/test';
import { layOutTable } from '../../renderer/table/layout/table.ts';
import { setupOfPeople } from '../driver/dataFolder.ts';
import { houseSolutions } from '../driver/drags.ts';
import { startSavedSetUp } from '../driver/menus.ts';
import { TINY_WINDOW } from '../driver/window.ts';
import { type Figure, figure, growthPercent } from '../lib/figures.ts';
import { game, untilAtRest, withPage } from './apps.ts';

/** The fewest among whom somebody is out while the match goes on. */
const SEATS = 3;
const CLOCK_SPEED = 200;
/** V8's own work on the script, and the browser's objects, which lie outside the script's heap. */
const NOT_DATA = ['code', 'native'];

type Usage = Record<'heapBytes' | 'dataBytes' | 'nodes' | 'listeners', number> & {
  gl: Record<string, number>;
};

export function heapGrowth(): Promise<Figure[]> {
  return withPage(game({ setup: setupOfPeople(SEATS), quality: 'low' }), async (page) => {
    await startSavedSetUp(page);
    // The match's timers must be set anew on the fast clock. The first round resumes it.
    await page.keyboard.press('Escape');
    // All script, layout and drawing still run. Only waiting and pixels are spared.
    await page.setViewportSize(TINY_WINDOW);
    await page.evaluate((speed) => {
      window.probe.speedUpClock(speed);
      window.probe.leaveOutStalls();
    }, CLOCK_SPEED);
    await page.evaluate(() => document.documentElement.style.setProperty('opacity', '0'));
    const table = await page.evaluateHandle((copy) => copy, {
      mats: layOutTable(TINY_WINDOW, SEATS).seats.map(({ mat }) => mat),
      solutions: houseSolutions(),
      counts: { rounds: 0, rematches: 0, folds: 0 },
    });
    const session = await page.context().newCDPSession(page);
    await table.evaluate((table) => window.probe.playRounds(table, 100));
    const early = await memoryUsage(page, session);
    await table.evaluate((table) => window.probe.playRounds(table, 1000));
    const late = await memoryUsage(page, session);
    const { rematches, folds } = await table.evaluate(({ counts }) => counts);
    const dataGrowth = growthPercent(early.dataBytes, late.dataBytes);

    return [
      figure('dataGrowthPercent', dataGrowth, '%', { atMost: 2 }),
      figure('heapGrowthPercent', growthPercent(early.heapBytes, late.heapBytes), '%'),
      figure('heap after round 100', early.heapBytes / 1e6, 'MB'),
      figure('heap after round 1,000', late.heapBytes / 1e6, 'MB'),
      figure('growth without compiled code', dataGrowth, '%'),
      ...Object.entries(early.gl).map(([kind, count]) =>
        figure(`more WebGL ${kind}s than ${count}`, late.gl[kind] - count, '', { atMost: 0 }),
      ),
      figure(`more DOM nodes than ${early.nodes}`, late.nodes - early.nodes),
      figure(`more listeners than ${early.listeners}`, late.listeners - early.listeners),
      figure('rematches', rematches),
      figure('folds', folds),
    ];
  });
}

async function memoryUsage(page: Page, session: CDPSession): Promise<Usage> {
  await untilAtRest(page);
  // What the first collection frees of the DOM lets the second free more of the script's heap.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize: heapBytes } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const gl = await page.evaluate(() => window.probe.glObjects);
  return { heapBytes, dataBytes: await bytesWithoutCode(session), nodes, listeners, gl };
}

/** Compiled code grows for as long as V8 finds more to optimise, which is no leak. */
async function bytesWithoutCode(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);

  // `nodes` holds the fields of every object, one after another.
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (!NOT_DATA.includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  return bytes;
}
