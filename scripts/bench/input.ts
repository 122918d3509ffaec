import type { ElementHandle, Page } from '@playwright/test';
import { toPixels } from '../../renderer/table/layout/mat.ts';
import { setupOfPeople } from '../driver/dataFolder.ts';
import { button, startSavedSetUp } from '../driver/menus.ts';
import { startLobbyMatch } from '../driver/party.ts';
import { centreOfControl } from '../driver/pointers.ts';
import type { XPointer } from '../driver/xPointer.ts';
import { type Figure, figure, median } from '../lib/figures.ts';
import { game, untilAtRest, withPage } from './apps.ts';
import { lineAcross, MATS } from './folding.ts';
import type { Response } from './page/pixels.ts';

const MOVES = 16;
const GRIP = toPixels(MATS[0], { x: 1.5, y: 1.5 });
const PULLED = toPixels(MATS[0], { x: 2, y: 1.5 });
const ACROSS_CREASE = lineAcross(MATS[0], 1.9, 2.1);

export async function inputFrames(): Promise<Figure[]> {
  const sharedTable = game({ setup: setupOfPeople(MATS.length), quality: 'low' });
  const system = await withPage(sharedTable, async (page, [pointer]) => {
    await startSavedSetUp(page);
    pointer.moveSystemCursorTo(pointer.position);
    pointer.pixelsPerCount = 1;
    const turnOver = button(page.getByRole('region', { name: 'Player 2' }), 'Turn over');
    return timeMoves(page, pointer, null, () => turnOver.dispatchEvent('click'));
  });
  const own = await withPage(game({ quality: 'low' }), async (page, pointers) => {
    const [, neighbour] = await startLobbyMatch(page, pointers);
    pointers[1].moveTo(await centreOfControl(neighbour.button('Turn over')));
    const cursor = await page.locator('[data-cursor="1"]').elementHandle();
    return timeMoves(page, pointers[0], cursor, () => pointers[1].click());
  });

  const worst = [
    figure('system’s mouse: crease', Math.max(...system.map(({ crease }) => crease)), 'frames'),
    figure('a mouse each: crease', Math.max(...own.map(({ crease }) => crease)), 'frames'),
    figure('a mouse each: cursor', Math.max(...own.map(({ cursor }) => cursor)), 'frames'),
  ];
  return [
    figure('inputFrames', Math.max(...worst.map(({ value }) => value)), '', { exactly: 1 }),
    ...worst,
    figure('system’s mouse: median', median(system.map(({ ms }) => ms)), 'ms'),
    figure('a mouse each: median', median(own.map(({ ms }) => ms)), 'ms'),
  ];
}

async function timeMoves(
  page: Page,
  pointer: XPointer,
  cursor: ElementHandle<Element> | null,
  moveNeighboursCloth: () => unknown,
): Promise<Response[]> {
  const nextResponse = await page.evaluateHandle(
    ({ line, cursor }) => window.probe.watchResponses(line, cursor),
    { line: ACROSS_CREASE, cursor },
  );
  pointer.moveTo(GRIP);
  pointer.button('left', true);
  await untilDrawnAfter(page, () => pointer.moveTo(PULLED));
  await untilAtRest(page);

  const responses: Response[] = [];
  for (let move = 0; move < MOVES; move++) {
    await untilDrawnAfter(page, () => pointer.moveTo(GRIP));
    await untilAtRest(page);
    // When the game is drawing already, its frame callbacks run in another order.
    if (move % 2 === 1) await untilDrawnAfter(page, moveNeighboursCloth);
    const pending = await nextResponse.evaluateHandle((wait) => ({ response: wait() }));
    pointer.moveTo(PULLED);
    responses.push(await pending.evaluate(({ response }) => response));
  }
  return responses;
}

async function untilDrawnAfter(page: Page, act: () => unknown): Promise<void> {
  const before = await page.evaluate(() => window.probe.frames.drawn);
  await act();
  await page.waitForFunction((count) => window.probe.frames.drawn > count, before);
}
