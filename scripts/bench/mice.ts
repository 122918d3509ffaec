import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import en from '../../assets/locales/en.json' with { type: 'json' };
import type { DeviceId } from '../../electron/bridge.ts';
import { ClockOffset } from '../../electron/clockOffset.ts';
import { now } from '../../electron/mice/backEnd.ts';
import { expect } from '../driver/page.ts';
import { fillLobby } from '../driver/party.ts';
import type { XPointer } from '../driver/xPointer.ts';
import { type Figure, figure, percentile } from '../lib/figures.ts';
import { game, untilAtRest, withPage } from './apps.ts';
import { bareFrameMs } from './frames.ts';

const QUIET_MS = 2000;
const CLOCK_PINGS = 64;
/** Each mouse goes to and fro along a diagonal, one count on each axis in a move. */
const COUNTS_IN_MOVE = 2;
const MOVES_IN_STROKE = 50;
const MOVES_BETWEEN_BUTTONS = 50;

/** `moves` holds the time at which each was sent to the X server. */
type Sent = { moves: number[]; buttons: number };
/** Times are on the page's clock. */
type Received = {
  name: string;
  moves: Record<'at' | 'arrival' | 'counts', number>[];
  buttons: number;
};

export async function miceInLobby(seconds: number): Promise<Figure[]> {
  const frameMs = await bareFrameMs(seconds / 4);
  return withPage(game(), async (page, pointers) => {
    await fillLobby(page, pointers);
    return measure(page, pointers, seconds, frameMs);
  });
}

/** The way from device to page by itself, to tell its delay from that of drawing. */
export async function miceWithoutCursors(seconds: number): Promise<Figure[]> {
  const frameMs = await bareFrameMs(seconds / 4);
  return withPage(game(), async (page, pointers) => {
    // These words fade in when the title screen's opening is over.
    const words = page.getByText(en.title.tryIt);
    await words.evaluate((element) => element.getAnimations()[0]?.finished.then(() => {}));
    await untilAtRest(page);
    await page.evaluate(() => document.body.requestPointerLock());
    await page.waitForFunction(() => document.pointerLockElement !== null);
    return measure(page, pointers, seconds, frameMs);
  });
}

async function measure(
  page: Page,
  pointers: readonly XPointer[],
  seconds: number,
  bareMs: number,
): Promise<Figure[]> {
  const recording = await page.evaluateHandle(recordMice);
  await expect.poll(() => recording.evaluate((mice) => mice.size)).toBe(pointers.length);
  // Seats that have just been taken are still in motion.
  await sleep(QUIET_MS);
  const clock = await clockOffsetTo(page);
  const commitsBefore = await page.evaluate(() => window.probe.reactCommits);
  expect(commitsBefore, 'React’s commits must be counted').toBeGreaterThan(0);

  const sent = await moveEveryMillisecond(pointers, seconds);
  await sleep(QUIET_MS);
  const commits = (await page.evaluate(() => window.probe.reactCommits)) - commitsBefore;
  // As one string, since Playwright would take minutes to hand over this many objects.
  const json = await recording.evaluate((mice) => JSON.stringify([...mice.values()]));
  const received: Received[] = JSON.parse(json);

  const [delays, stamps]: number[][] = [[], []];
  const total = { buttons: 0, buttonsLost: 0, countsLost: 0 };
  for (const [index, { moves, buttons }] of sent.entries()) {
    const mouse = received.find(({ name }) => name === `${pointers[index].name} XTEST pointer`);
    let arrived = 0;
    // One move that arrives may stand for several that were sent. Each has its own delay.
    for (const { at, arrival, counts } of mouse?.moves ?? []) {
      const parts = moves.slice(arrived, arrived + counts / COUNTS_IN_MOVE);
      arrived += counts / COUNTS_IN_MOVE;
      for (const sentAt of parts) delays.push(arrival + clock.value - sentAt);
      if (parts.length > 0) stamps.push(at + clock.value - parts[parts.length - 1]);
    }
    total.buttons += buttons;
    total.buttonsLost += Math.abs(buttons - (mouse?.buttons ?? 0));
    total.countsLost += Math.abs(moves.length - arrived) * COUNTS_IN_MOVE;
  }

  const [{ moves }] = sent;
  const rate = (1000 * (moves.length - 1)) / (moves[moves.length - 1] - moves[0]);
  return [
    figure('moves sent', moves.length * sent.length),
    figure('rate of each mouse', rate, 'Hz'),
    figure('button events sent', total.buttons),
    figure('button events lost', total.buttonsLost, '', { exactly: 0 }),
    figure('distance lost', total.countsLost, 'counts', { exactly: 0 }),
    figure('delay, median', percentile(delays, 50), 'ms'),
    figure('delay, 99th percentile', percentile(delays, 99), 'ms'),
    figure('a frame of the bare scene', bareMs, 'ms'),
    figure('that delay over that frame', percentile(delays, 99) / bareMs, '×', { atMost: 1.5 }),
    figure('delay, longest', percentile(delays, 100), 'ms'),
    figure('time stamp late by, median', percentile(stamps, 50), 'ms'),
    figure('time stamp late by, 99th percentile', percentile(stamps, 99), 'ms'),
    figure('times are good to', clock.doubt, 'ms'),
    figure('React commits', commits),
    figure('React commits in 1,000 moves', (1000 * commits) / delays.length, '', { under: 1 }),
  ];
}

/** A move that is late is sent, not skipped. */
async function moveEveryMillisecond(
  pointers: readonly XPointer[],
  seconds: number,
): Promise<Sent[]> {
  const sent = pointers.map((): Sent => ({ moves: [], buttons: 0 }));
  const neverNotified = new Int32Array(new SharedArrayBuffer(4));
  for (let move = 0, start = now(); move < seconds * 1000; move++) {
    // Timers are too coarse for this, and spinning would take a core from the game.
    Atomics.wait(neverNotified, 0, 0, start + move - now());
    const step = Math.floor(move / MOVES_IN_STROKE) % 2 === 0 ? 1 : -1;
    for (const [index, pointer] of pointers.entries()) {
      sent[index].moves.push(now());
      pointer.move(step, -step);
      // The middle button means nothing to the game, so the table stays idle.
      if (move % MOVES_BETWEEN_BUTTONS === index)
        pointer.button('middle', sent[index].buttons++ % 2 === 0);
    }
    await nextTurn();
  }
  await Promise.all(pointers.map((pointer) => pointer.delivered()));
  return sent;
}

/** How far this process's clock is ahead of the page's. */
async function clockOffsetTo(page: Page): Promise<ClockOffset> {
  const session = await page.context().newCDPSession(page);
  const offset = new ClockOffset();
  for (let ping = 0; ping < CLOCK_PINGS; ping++) {
    const askedAt = now();
    const { result } = await session.send('Runtime.evaluate', { expression: 'performance.now()' });
    offset.add({ askedAt, answeredAt: result.value }, now());
  }
  return offset;
}

/** Runs in the page. It listens after the game does, so a delay includes the game's handling. */
function recordMice(): Map<DeviceId, Received> {
  const mice = new Map<DeviceId, Received>();
  window.desktop?.listenToMice((events) => {
    const arrival = performance.now();
    for (const event of events) {
      if (event.type === 'added' && !mice.has(event.device))
        mice.set(event.device, { name: event.name, moves: [], buttons: 0 });
      const mouse = 'device' in event && mice.get(event.device);
      if (mouse && event.type === 'button' && event.button === 'middle') mouse.buttons++;
      if (mouse && event.type === 'move')
        mouse.moves.push({
          at: event.at,
          arrival,
          counts: Math.abs(event.dx) + Math.abs(event.dy),
        });
    }
  });
  return mice;
}
