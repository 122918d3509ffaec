import type { Locator, Page } from '@playwright/test';
import en from '../../../assets/locales/en.json' with { type: 'json' };
import type { Point } from '../../../renderer/layout/geometry.ts';
import { toPixels } from '../../../renderer/layout/mat.ts';
import { game, withPage } from '../apps.ts';
import { buttonIn, middleOfControl, seatIn } from '../controls.ts';
import { type Measure, median } from '../figures.ts';
import { beginRound, beginSharedRound, MATS, people } from '../match.ts';
import { cursorIn, Mouse } from '../mouse.ts';
import type { Response } from '../page/response.ts';
import { untilAtRest, untilDrawnAfter } from '../picture.ts';

const MOVES = 16;

const onCloth = (x: number): Point => toPixels(MATS[0], { x, y: 1.5 });
const GRIP = onCloth(1.5);
const PULLED = onCloth(2);
const ACROSS_CREASE = { y: Math.round(GRIP.y), from: onCloth(1.9).x, to: onCloth(2.1).x };

interface Player {
  readonly mouse: Mouse;
  readonly cursor: Locator | null;
  /** Sets another seat's cloth in motion. */
  stirNeighbour(): Promise<void> | void;
}

export const inputFrames: Measure = {
  id: 'inputFrames',
  title: 'From a pointer’s move to the frame that shows it',
  keys: ['inputFrames'],
  async take() {
    const system = await ofSystemMouse();
    const own = await ofOwnMouse();
    const worst = [
      { name: 'system’s mouse: crease', counts: system.map(({ crease }) => crease) },
      { name: 'a mouse each: crease', counts: own.map(({ crease }) => crease) },
      { name: 'a mouse each: cursor', counts: own.map(({ cursor }) => cursor ?? Infinity) },
    ].map(({ name, counts }) => ({ name, value: Math.max(...counts), unit: 'frames' }));
    const frames = Math.max(...worst.map(({ value }) => value));
    if (frames === Infinity) throw new Error(`A move never showed: ${JSON.stringify(worst)}`);

    return [
      { name: 'inputFrames', value: frames, unit: '', target: { exactly: 1 } },
      ...worst,
      { name: 'system’s mouse: median', value: median(system.map(({ ms }) => ms)), unit: 'ms' },
      { name: 'a mouse each: median', value: median(own.map(({ ms }) => ms)), unit: 'ms' },
    ];
  },
};

function ofSystemMouse(): Promise<Response[]> {
  return withPage(game({ ...people(MATS.length), quality: 'low' }), async (page, [pointer]) => {
    await beginSharedRound(page);
    return responsesTo(page, {
      mouse: Mouse.asSystemPointer(pointer),
      cursor: null,
      stirNeighbour: () => neighboursTurnOver(page).dispatchEvent('click'),
    });
  });
}

function ofOwnMouse(): Promise<Response[]> {
  return withPage(game({ quality: 'low' }), async (page, pointers) => {
    const [mouse, neighbour] = await beginRound(page, pointers);
    neighbour.moveTo(await middleOfControl(neighboursTurnOver(page)));
    await page.evaluate(() => window.probe.responses.listenToMice());
    return responsesTo(page, {
      mouse,
      cursor: cursorIn(page, 0),
      stirNeighbour: () => neighbour.click(),
    });
  });
}

function neighboursTurnOver(page: Page): Locator {
  return buttonIn(seatIn(page, 1), en.seat.turnOver);
}

/** Every other move comes while the game is drawing already, which puts its callbacks in another order. */
async function responsesTo(page: Page, player: Player): Promise<Response[]> {
  const { mouse } = player;
  const cursor = (await player.cursor?.elementHandle()) ?? null;
  await page.evaluate((line) => window.probe.responses.watch(line), ACROSS_CREASE);
  await untilDrawnAfter(page, () => {
    mouse.moveTo(GRIP);
    mouse.press();
    mouse.moveTo(PULLED);
  });
  await untilAtRest(page);

  const responses: Response[] = [];
  for (let move = 0; move < MOVES; move++) {
    await untilDrawnAfter(page, () => mouse.moveTo(GRIP));
    await untilAtRest(page);
    if (move % 2 === 1) await untilDrawnAfter(page, player.stirNeighbour);
    const waiting = await page.evaluateHandle(
      (element) => ({ response: window.probe.responses.response(element) }),
      cursor,
    );
    mouse.moveTo(PULLED);
    responses.push(await waiting.evaluate(({ response }) => response));
  }
  return responses;
}
