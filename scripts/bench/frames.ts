import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Quality } from '../../engine/formats/quality.ts';
import { once } from '../../renderer/table/scene/once.ts';
import { expect, windowSize } from '../driver/page.ts';
import { startLobbyMatch } from '../driver/party.ts';
import { WINDOW } from '../driver/window.ts';
import type { XPointer } from '../driver/xPointer.ts';
import { type Figure, figure, median, percentile, type Target } from '../lib/figures.ts';
import { type App, bareSceneWithMice, baseline, game, untilAtRest, withPage } from './apps.ts';
import type { Folder } from './folding.ts';
import { FoldingPointers, liesStill, MATS, meanFrameTime } from './folding.ts';
import type { Measure } from './measure.ts';
import type { DrawnFrame } from './page/pixels.ts';

const UNTHROTTLED = ['--disable-gpu-vsync', '--disable-frame-rate-limit'];
/** A frame that takes less than this may have waited for a screen of 60 Hz. */
const THROTTLED_MS = 18;
export const SPELLS = 5;
/** Long enough for every pointer to have folded, and for the compilers to have done their work. */
const WARM_UP_MS = 4000;
const BARE_WARM_UP_MS = 2000;
/** A flap stands still where it turns back, and while a slow page has yet to hear of the move. */
const LONGEST_STILLNESS = { ms: 250, frames: 3 };

export type Recorder = (ms: number) => Promise<DrawnFrame[]>;

/** Seats five players, and gives what each folds with once their order shows. */
type Start = (page: Page, pointers: readonly XPointer[]) => Promise<readonly Folder[]>;

const withMice: Start = async (page, pointers) => {
  await startLobbyMatch(page, pointers);
  return pointers;
};

/** Starts a match of five. The recorder throws unless the game did all the work that is claimed. */
export function withMatch<Result>(
  quality: Quality,
  flags: string[],
  work: (page: Page, record: Recorder) => Promise<Result>,
  start: Start = withMice,
): Promise<Result> {
  return withPage(game({ quality }, flags), async (page, pointers) => {
    const folding = new FoldingPointers(page, await start(page, pointers));
    await folding.record(WARM_UP_MS);
    return work(page, async (ms) => {
      const frames = await folding.record(ms);
      expect(await windowSize(page)).toEqual(WINDOW);
      expect(await page.locator('canvas').getAttribute('data-quality')).toBe(quality);
      for (const index of MATS.keys()) {
        const name = `Player ${index + 1}`;
        const seat = page.getByRole('region', { name });
        if (liesStill(frames, index, LONGEST_STILLNESS))
          throw new Error(`${name}’s cloth lay still`);
        const folds = new RegExp(`(?<!\\d)${folding.folds[index]} fold`);
        await seat.getByText(folds).waitFor({ timeout: 5000 });
      }
      return frames;
    });
  });
}

/** Starts the bare scene under the same five pointers. It draws only while it is recorded. */
function withBareScene<Result>(
  app: App,
  work: (page: Page, record: Recorder) => Promise<Result>,
): Promise<Result> {
  return withPage(app, async (page, pointers) => {
    const folding = new FoldingPointers(page, pointers);
    const record: Recorder = async (ms) => {
      await page.evaluate('startDrawing()');
      return folding.record(ms).finally(() => page.evaluate('stopDrawing()'));
    };
    await page.evaluate(() => document.body.requestPointerLock());
    await record(BARE_WARM_UP_MS);
    return work(page, record);
  });
}

async function timeBareScene(seconds: number, flags: string[]): Promise<number> {
  return withBareScene(await baseline('bareScene', flags), async (_page, record) =>
    meanFrameTime(await record(1000 * seconds)),
  );
}

/**
 * A fast computer would draw both scenes at the rate of its screen. A slow one keeps its vsync, since
 * without it Chromium stops putting the game's frames in the window, which would flatter the game.
 */
export const frameFlags = once(async () =>
  (await timeBareScene(1, [])) < THROTTLED_MS ? UNTHROTTLED : [],
);

/** The mean time of a frame of the bare scene. */
export async function bareFrameMs(seconds: number): Promise<number> {
  return timeBareScene(seconds, await frameFlags());
}

export function frameRatio(id: string, quality: Quality, target: Target): Measure {
  const take = async (seconds: number): Promise<Figure[]> =>
    withBareScene(await baseline('bareScene', await frameFlags()), async (_barePage, recordBare) =>
      withMatch(quality, await frameFlags(), async (page, recordGame) => {
        await expect(page.locator('canvas')).toHaveAttribute('width', String(WINDOW.width));

        // The two take turns, so that whatever else slows the computer slows both.
        const spellMs = (1000 * seconds) / (2 * SPELLS);
        const [gameSpells, bareSpells]: DrawnFrame[][][] = [[], []];
        for (let spell = 0; spell < SPELLS; spell++) {
          gameSpells.push(await recordGame(spellMs));
          await untilAtRest(page);
          bareSpells.push(await recordBare(spellMs));
        }

        const [gameMs, bareMs] = [gameSpells.map(meanFrameTime), bareSpells.map(meanFrameTime)];
        const ratios = gameMs.map((ms, spell) => ms / bareMs[spell]);
        const frames = gameSpells.flat();
        const allMoved = frames.filter(({ changed }) => changed.every(Boolean));
        return [
          figure(id, median(gameMs) / median(bareMs), '×', target),
          figure('a frame of the game', median(gameMs), 'ms'),
          figure('a frame of the bare scene', median(bareMs), 'ms'),
          figure('lowest ratio of a spell', Math.min(...ratios), '×'),
          figure('highest ratio of a spell', Math.max(...ratios), '×'),
          figure('width of the bare scene’s canvas', WINDOW.width, 'pixels'),
          figure('frames that moved all five', (100 * allMoved.length) / frames.length, '%'),
        ];
      }),
    );
  return { id, title: `Five cloths folding at ${quality} quality, beside a bare scene`, take };
}

/** At the screen's own rate: more frames would only spread the handling of input more thinly. */
export async function frameCost(seconds: number): Promise<Figure[]> {
  const { drawCalls, ms, cpuMs } = await withMatch('high', [], (page, record) =>
    traceFrames(page, record, seconds),
  );
  const bare = await withBareScene(await bareSceneWithMice(), async (page, record) => {
    const traced = await traceFrames(page, record, seconds / 2);
    expect(await page.evaluate('countFollowers()'), 'Each square must follow a pointer').toBe(5);
    return traced;
  });
  return [
    figure('drawCalls', percentile(drawCalls, 100), '', { atMost: 60 }),
    figure('scriptRatio', median(cpuMs) / median(bare.cpuMs), '×', { atMost: 5 }),
    figure('script on a core, median', median(cpuMs), 'ms'),
    figure('the same in the bare scene', median(bare.cpuMs), 'ms'),
    figure('scriptMs', percentile(ms, 95), 'ms'),
    figure('script, median', median(ms), 'ms'),
    figure('script on a core, 95th percentile', percentile(cpuMs, 95), 'ms'),
    figure('frames', drawCalls.length),
    figure('frames of the bare scene, in half the time', bare.drawCalls.length),
  ];
}

async function traceFrames(
  page: Page,
  record: Recorder,
  seconds: number,
): Promise<Record<'drawCalls' | 'ms' | 'cpuMs', number[]>> {
  const stopTrace = await trace(page, ['devtools.timeline', 'v8.execute']);
  const drawCalls = (await record(1000 * seconds)).map((frame) => frame.drawCalls);
  const times = scriptTimeByFrame(await stopTrace());
  expect(times, 'The trace must have every frame').toHaveLength(drawCalls.length - 1);
  return { drawCalls, ms: times.map(({ ms }) => ms), cpuMs: times.map(({ cpuMs }) => cpuMs) };
}

export function idleFrames(): Promise<Figure[]> {
  return withMatch('high', [], async (page, record) => {
    // This shows that the probe does see frames when there are some.
    await record(1000);
    // A fixed time, so that a game that never comes to rest is counted and not waited for.
    await sleep(3000);
    const stopTrace = await trace(page, ['disabled-by-default-devtools.timeline.frame']);
    const frames = await page.evaluate(() => window.probe.recordFrames([], 10_000));
    const composited = (await stopTrace()).filter(({ name }) => name === 'DrawFrame');
    return [
      figure('idleFrames', frames.length, '', { exactly: 0 }),
      figure('frames of the whole window, DOM included', composited.length),
    ];
  });
}

/** An event of Chromium's trace. Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The part of `dur` for which the thread had a core. */
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly functionName?: string; readonly message?: string } };
}

/** Every way into the page's script: listeners, timers, frames and messages, and then promises. */
const SCRIPT_EVENTS = ['FunctionCall', 'RunMicrotasks'];

/** Starts tracing. Returns a function that stops it, and returns the events in order of time. */
async function trace(page: Page, categories: string[]): Promise<() => Promise<TraceEvent[]>> {
  const session = await page.context().newCDPSession(page);
  const batches: unknown[][] = [];
  session.on('Tracing.dataCollected', ({ value }) => batches.push(value));
  const complete = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  const traceConfig = { includedCategories: categories, excludedCategories: ['*'] };
  await session.send('Tracing.start', { traceConfig });
  return async () => {
    await Promise.all([session.send('Tracing.end'), complete]);
    return (batches.flat() as TraceEvent[]).sort((a, b) => a.ts - b.ts);
  };
}

/** All script between each two frames that the probe stamped: by the clock, and on a core. */
export function scriptTimeByFrame(events: readonly TraceEvent[]): { ms: number; cpuMs: number }[] {
  const isStamp = ({ name, args }: TraceEvent): boolean =>
    name === 'TimeStamp' && args?.data?.message === 'frame drawn';
  const page = events.find(isStamp);
  const frames = [{ ms: 0, cpuMs: 0 }];
  let busyUntil = 0;
  for (const event of events.filter(({ pid, tid }) => pid === page?.pid && tid === page.tid)) {
    const { name, ts, dur = 0, tdur = dur, args } = event;
    if (isStamp(event)) frames.push({ ms: 0, cpuMs: 0 });
    // What begins inside another event has been counted with it.
    if (!SCRIPT_EVENTS.includes(name) || ts < busyUntil) continue;
    busyUntil = ts + dur;
    // This is the probe's own work.
    if (args?.data?.functionName?.endsWith('endOfFrame')) continue;
    frames[frames.length - 1].ms += dur / 1000;
    frames[frames.length - 1].cpuMs += tdur / 1000;
  }
  return frames.slice(1, -1);
}
