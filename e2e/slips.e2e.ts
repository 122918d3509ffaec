// Playing badly: late, twice, and with the wrong device.

import { parseMoves } from '../engine/cloth/notation.ts';
import { DEFAULT_PREFERENCES } from '../engine/formats/preferences.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { expect, passTimeUntilVisible, skipTime } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { test, testFromBlankPage } from './support/browser.ts';
import { Keyboard } from './support/buttons.ts';
import { withClockStopped } from './support/clock.ts';
import { limitDrawing } from './support/drawing.ts';
import { choose, pickIfAsked, setUp, startSolo } from './support/matches.ts';

test('a fold that is finished by keys just too late presses nothing at the check', async ({
  page,
}) => {
  await startSolo(page);
  const player = await Player.seated(page, 1);
  await pickIfAsked(page);
  await player.readOrder();
  await withClockStopped(page, async () => {
    await passTimeUntilVisible(button(page, 'Next round'));
    for (const key of ['a', 'ArrowRight', 'Enter']) {
      await skipTime(page, 600);
      await page.keyboard.press(key);
    }
    await expect(player.seat).toContainText('Out of time');
  });
  await new Keyboard(page).click(button(page, 'Next round'));
  await expect(heading(page, /^Round 2/)).toBeVisible();
});

test('a double click skips one order of a rush, and does not fall through a review', async ({
  page,
}) => {
  await press(page, 'On your own');
  await press(page, /^Today’s rush/);
  await passTimeUntilVisible(button(page, 'Skip').and(page.locator(':enabled')));
  await withClockStopped(page, () => button(page, 'Skip').dblclick());
  await press(page, 'Pause');
  await press(page, 'End the rush');
  // The skipped order, and the one that was on the table at the end.
  await expect(button(page, /Show me$/)).toHaveCount(2);

  await button(page, /Show me$/)
    .first()
    .click();
  await withClockStopped(page, () => button(page, 'Got it').dblclick());
  await expect(button(page, 'Again')).toBeVisible();
});

test('Enter on a focused Undo undoes, and does not serve', async ({ page }) => {
  await startSolo(page);
  const player = await Player.seated(page, 1);
  await pickIfAsked(page);
  await player.readOrder();
  for (const move of parseMoves('E1+ S1+')) await player.fold(move);
  await player.button('Undo').press('Enter');
  await expect(page.getByRole('table', { name: 'Your cloth' }).getByRole('cell')).toHaveCount(12);
  await expect(player.button('Serve')).toBeEnabled();
});

test('an input method keeps its arrows and its Esc, and then Esc closes the dialog', async ({
  page,
}) => {
  await press(page, 'Playing: Guest');
  await press(page, 'New profile');
  const field = page.getByRole('textbox');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', {
    text: 'xiaoming',
    selectionStart: 8,
    selectionEnd: 8,
  });
  for (const code of ['ArrowDown', 'Escape'])
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code,
      key: code,
      windowsVirtualKeyCode: 229,
    });
  await session.send('Input.insertText', { text: '小明' });
  await expect(field).toHaveValue('小明');

  for (const [name, refusal] of [
    ['guest', 'kept for guests'],
    ['\u200b\u3164', 'would not be seen'],
  ]) {
    await field.fill(name);
    await expect(page.getByRole('alert')).toContainText(refusal);
  }
  await page.keyboard.press('Escape');
  await expect(field).toBeHidden();
  await expect(heading(page, 'Who is playing?')).toBeVisible();
});

test('a keyboard that has a seat types in no other name', async ({ page }) => {
  await press(page, 'Play together');
  await button(page, 'Sit here').first().click();
  await new Keyboard(page).click(button(page, 'Sit here').first());
  await expect(page.getByRole('textbox', { name: 'Name at seat 1' })).toBeDisabled();
  await expect(page.getByRole('textbox', { disabled: false })).toHaveCount(1);
});

testFromBlankPage('help names the keys as the layout labels them', async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ['KeyA', 'q'],
        ['KeyQ', 'a'],
        ['KeyW', 'z'],
      ]);
    dispatchEvent(new Event('focus'));
  });
  await press(page, 'How to play');
  await choose(page, 'Topic', 'Keyboard and gamepad');
  await expect(
    page
      .getByRole('row', { name: /^Fold over/ })
      .getByRole('cell')
      .first(),
  ).toHaveText(/^\W*Q\W*$/);
  await expect(page.getByRole('row', { name: /^Undo/ }).getByRole('cell').first()).toHaveText(
    /^\W*A\W+Z\W*$/,
  );
});

testFromBlankPage(
  'in untimed play, Set up shows the limits that will hold',
  async ({ page, open }) => {
    await open({ settings: { ...DEFAULT_PREFERENCES, isUntimed: true } });
    await setUp(page, 1);
    await expect(button(page, 'Time limit')).toHaveAttribute('aria-pressed', 'false');
    await expect(page.getByRole('radio', { name: 'Par +' })).toBeChecked();
    await expect(page.getByRole('group', { name: 'folds' })).toHaveText('6');
  },
);

test('an older tab does not overwrite what a newer one has saved', async ({ page, gameUrl }) => {
  const addProfile = async (tab, name) => {
    await press(tab, /^Playing/);
    await press(tab, 'New profile');
    await tab.getByRole('textbox').fill(name);
    await tab.keyboard.press('Enter');
    await expect(button(tab, `Playing: ${name}`).last()).toBeVisible();
  };
  const newer = await page.context().newPage();
  await limitDrawing(newer, false);
  await newer.goto(gameUrl);
  await addProfile(newer, 'Ada');
  await newer.close();
  await addProfile(page, 'Ben');
  const { profiles } = JSON.parse(await page.evaluate(() => localStorage['crease-cafe/profiles']));
  expect(profiles.map(({ name }) => name)).toEqual(['Ada', 'Ben']);
});
