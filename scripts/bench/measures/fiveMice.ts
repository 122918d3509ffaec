import type { JSHandle, Page } from '@playwright/test';
import en from '../../../assets/locales/en.json' with { type: 'json' };
import type { DeviceId } from '../../../electron/bridge.ts';
import type { XPointer } from '../../driver/xPointer.ts';
import { game, withPage } from '../apps.ts';
import { type Figure, type Measure, percentile } from '../figures.ts';
import { COUNTS_IN_MOVE, moveAtFullRate, type Sent } from '../hands.ts';
import { openLobby, takeSeats } from '../match.ts';
import { MOUSE_NAMES } from '../mouse.ts';
import { clockOffsetTo } from '../pageClock.ts';
import { untilAtRest } from '../picture.ts';

const QUIET_MS = 2000;

/** What the page has had from one mouse. Times are on the page's clock. */
interface Heard {
  readonly name: string;
  readonly moves: { readonly at: number; readonly arrival: number; readonly distance: number }[];
  distance: number;
  buttons: number;
}

type Recording = JSHandle<Map<DeviceId, Heard>>;

export const miceInLobby: Measure = fiveMice('miceInLobby', 'in the lobby', sitDown);

/** The way from device to page by itself, to tell its delay from that of drawing. */
export const miceWithoutCursors: Measure = fiveMice(
  'miceWithoutCursors',
  'with no cursor drawn',
  holdPointer,
);

function fiveMice(
  id: string,
  where: string,
  prepare: (page: Page, pointers: readonly XPointer[]) => Promise<Recording>,
): Measure {
  return {
    id,
    title: `Five mice at 1,000 Hz ${where}`,
    keys: [],
    take: (seconds) =>
      withPage(game(), async (page, pointers) =>
        measure(page, await prepare(page, pointers), pointers, seconds),
      ),
  };
}

async function holdPointer(page: Page): Promise<Recording> {
  await page.getByRole('button', { name: 'Play together' }).waitFor();
  // The words come when the opening is over.
  await page
    .getByText(en.title.tryIt)
    .evaluate((words) => words.getAnimations()[0]?.finished.then(() => {}));
  await untilAtRest(page);
  await page.evaluate(() => document.body.requestPointerLock());
  return startRecording(page);
}

/** One listener serves to the end, because each costs the page a copy of every event. */
async function startRecording(page: Page): Promise<Recording> {
  await page.waitForFunction(() => document.pointerLockElement !== null);
  const recording = await page.evaluateHandle(recordMice);
  await page.waitForFunction(([mice, count]) => mice.size === count, [
    recording,
    MOUSE_NAMES.length,
  ] as const);
  return recording;
}

async function sitDown(page: Page, pointers: readonly XPointer[]): Promise<Recording> {
  await openLobby(page);
  const recording = await startRecording(page);
  await takeSeats(page, pointers);
  return recording;
}

async function measure(
  page: Page,
  recording: Recording,
  pointers: readonly XPointer[],
  seconds: number,
): Promise<Figure[]> {
  // Seats that have just been taken are still in motion.
  await page.waitForTimeout(QUIET_MS);
  const clock = await clockOffsetTo(page);
  const commitsBefore = await reactCommits(page);

  const sent = await moveAtFullRate(pointers, seconds);
  await page.waitForTimeout(QUIET_MS);
  const commits = (await reactCommits(page)) - commitsBefore;
  const all: Heard[] = JSON.parse(
    await recording.evaluate((mice) => JSON.stringify([...mice.values()])),
  );
  const heard = MOUSE_NAMES.map((name) =>
    all.find((mouse) => mouse.name === `${name} XTEST pointer`),
  );

  const total = (count: (hand: Sent, mouse?: Heard) => number): number =>
    sent.reduce((sum, hand, index) => sum + count(hand, heard[index]), 0);
  const lost = (what: 'buttons' | 'distance'): number =>
    total((hand, mouse) => Math.abs(hand[what] - (mouse?.[what] ?? 0)));
  const delays: number[] = [];
  const stamps: number[] = [];
  for (const [index, hand] of sent.entries()) {
    let next = 0;
    // One move that arrives may stand for several that were sent. Each has its own delay.
    for (const { at, arrival, distance } of heard[index]?.moves ?? []) {
      const parts = hand.moves.slice(next, next + distance / COUNTS_IN_MOVE);
      next += parts.length;
      for (const sentAt of parts) delays.push(arrival + clock.value - sentAt);
      stamps.push(at + clock.value - hand.moves[next - 1]);
    }
  }
  const { moves } = sent[0];
  const none = { exactly: 0 };

  return [
    { name: 'moves sent', value: total((hand) => hand.moves.length), unit: '' },
    {
      name: 'rate of each mouse',
      value: (1000 * (moves.length - 1)) / (moves[moves.length - 1] - moves[0]),
      unit: 'Hz',
    },
    { name: 'button events sent', value: total((hand) => hand.buttons), unit: '' },
    { name: 'button events lost', value: lost('buttons'), unit: '', target: none },
    { name: 'distance lost', value: lost('distance'), unit: 'counts', target: none },
    { name: 'delay, median', value: percentile(delays, 50), unit: 'ms' },
    {
      name: 'delay, 99th percentile',
      value: percentile(delays, 99),
      unit: 'ms',
      target: { under: 8 },
    },
    { name: 'delay, longest', value: percentile(delays, 100), unit: 'ms' },
    { name: 'time stamp late by, median', value: percentile(stamps, 50), unit: 'ms' },
    { name: 'time stamp late by, 99th percentile', value: percentile(stamps, 99), unit: 'ms' },
    { name: 'times are good to', value: clock.doubt, unit: 'ms' },
    { name: 'React commits', value: commits, unit: '' },
    {
      name: 'React commits in 1,000 moves',
      value: (1000 * commits) / delays.length,
      unit: '',
      target: { under: 1 },
    },
  ];
}

async function reactCommits(page: Page): Promise<number> {
  const commits = await page.evaluate(() => window.probe.reactCommits());
  if (!commits) throw new Error('React’s commits are not being counted');
  return commits;
}

/** Runs in the page. It listens after the game does, so a delay includes the game's handling. */
function recordMice(): Map<DeviceId, Heard> {
  const mice = new Map<DeviceId, Heard>();
  window.desktop?.listenToMice((events) => {
    const arrival = performance.now();
    for (const event of events) {
      if (event.type === 'added' && !mice.has(event.device)) {
        mice.set(event.device, {
          name: event.name,
          moves: [],
          distance: 0,
          buttons: 0,
        });
      }
      const mouse = 'device' in event ? mice.get(event.device) : undefined;
      if (mouse && event.type === 'button' && event.button === 'middle') mouse.buttons++;
      if (mouse && event.type === 'move') {
        const distance = Math.abs(event.dx) + Math.abs(event.dy);
        mouse.moves.push({ at: event.at, arrival, distance });
        mouse.distance += distance;
      }
    }
  });
  return mice;
}
