import { expect } from '@playwright/test';
import { parseMove } from '../engine/cloth/notation.ts';
import { layOutFree } from '../renderer/table/layout/free.ts';
import { button, press } from '../scripts/driver/menus.ts';
import { passTimeUntilVisible, windowSize } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { axeFaultsOf } from './support/axe.ts';
import { test } from './support/browser.ts';
import { Keyboard, Pad } from './support/buttons.ts';
import { expectToComeToRest, startDrawing } from './support/drawing.ts';

test('free fold answers for any dishes, shows how, and lays the layers open', async ({
  page,
  dishReader,
}) => {
  await press(page, 'On your own');
  await startDrawing(page);
  await press(page, /^Free fold/);
  const { seats, layers } = layOutFree(await windowSize(page));
  const player = new Player(page, seats[0].mat);
  const answer = page.getByRole('region', { name: 'Can it be folded?' }).getByRole('status');
  const layersPicture = async () => {
    await expectToComeToRest(page);
    return page.screenshot({ clip: layers });
  };

  const flat = await layersPicture();
  await player.fold(parseMove('E1+'));
  await expect(page.getByRole('region', { name: 'Layers' })).toContainText(
    'Row 1, column 1, from the top down: Pizza and Coffee',
  );
  expect((await layersPicture()).equals(flat)).toBe(false);
  await press(page, 'Undo');
  expect((await layersPicture()).equals(flat)).toBe(true);

  await press(page, 'Pizza');
  await press(page, 'Doughnut');
  await expect(answer).toContainText('No folding shows just these');
  await expect(button(page, 'Show how')).toBeDisabled();

  const keyboard = new Keyboard(page);
  await keyboard.click(button(page, 'Doughnut'));
  await keyboard.click(button(page, 'Coffee'));
  await expect(answer).toContainText(/par 3.*Basic order.*Not on your cloth/);

  const pad = await Pad.connect(page);
  await pad.click(button(page, 'Show how'));
  await passTimeUntilVisible(answer.filter({ hasText: 'Your cloth shows just these' }));
  await passTimeUntilVisible(button(page, 'Show how'));
  expect(await axeFaultsOf(page)).toEqual([]);

  // The reader does not know dishes in their gold frames.
  await press(page, 'Clear');
  await expectToComeToRest(page);
  expect((await dishReader.read(page, player.frame)).toSorted()).toEqual([
    expect.stringMatching(/^coffee/),
    expect.stringMatching(/^pizza/),
  ]);
});
