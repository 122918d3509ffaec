import { expect } from '@playwright/test';
import { parseMove } from '../engine/cloth/notation.ts';
import { DEFAULT_PREFERENCES } from '../engine/formats/preferences.ts';
import { openGame } from '../scripts/driver/browser.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { poll } from '../scripts/driver/page.ts';
import { PHONE_ON_ITS_SIDE, UPRIGHT_PHONE } from '../scripts/driver/phones.ts';
import { testFromBlankPage } from './support/browser.ts';
import { installClock } from './support/clock.ts';
import { expectToComeToRest, limitDrawing, suspendAudio } from './support/drawing.ts';
import { scan, withPhones } from './support/phones.ts';
import { Tour } from './support/tour/tour.ts';

/** The game in a browser of its own, in real time, with Add phones open. */
const test = withPhones(testFromBlankPage).extend({
  host: async ({ playwright, launchOptions, gameUrl, viewport }, use) => {
    const browser = await playwright.chromium.launch(launchOptions);
    const page = await browser.newPage({ viewport });
    await Promise.all([limitDrawing(page, false), suspendAudio(page)]);
    const errors = await openGame(page, gameUrl, {
      settings: { ...DEFAULT_PREFERENCES, hasFinishedMatch: true },
    });
    for (const name of ['Play together', 'Add phones']) await press(page, name);
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test('a typed address and code get a seat, a deck is picked and a round played, and removal ends it', async ({
  host,
  phones,
}) => {
  const [address, code] = await host
    .getByRole('definition')
    .nth(1)
    .waitFor()
    .then(() => host.getByRole('definition').allTextContents());
  const page = await phones.open();
  await page.goto(`http://${address}`);
  await button(page, 'Join').tap();
  await expect(page.getByRole('alert')).toHaveText('Type a name first.');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Anna');
  const codeField = page.getByRole('textbox', { name: /^Code/ });
  await codeField.fill('999999');
  await codeField.press('Enter');
  await expect(page.getByRole('alert')).toContainText('That code is wrong');
  await codeField.fill(code);
  await codeField.press('Enter');

  const anna = await phones.playerOn(page, 'Anna');
  await anna.press('Ready');
  await expect(page.getByRole('status')).toContainText('when the menu on the big screen is closed');
  await press(host, 'Done');
  await expect(page.getByRole('status')).toHaveText(/Who starts|picks? a deck/i);
  if (await button(host, 'Anna').isVisible()) await press(host, 'Anna');
  await anna.pointer.click(button(page, 'Advanced'));
  await anna.fillOrder();
  await anna.serve();
  await expect(host.getByRole('region', { name: 'Anna' })).toContainText('Right!');

  for (const name of ['Pause', 'Add phones', 'Anna: Remove']) await press(host, name);
  await expect(page.getByRole('alert')).toHaveText('This phone was taken off the table.');
  await page.reload();
  await expect(button(page, 'Join')).toBeVisible();
});

test('a phone speaks its own language, and draws no frame at rest', { tag: '@full' }, async ({
  host,
  phones,
}) => {
  const url = await scan(host);
  const czech = await phones.open(UPRIGHT_PHONE, 'cs-CZ');
  await czech.goto(url);
  await expect(button(czech, 'Připojit se')).toBeVisible();

  const anna = await phones.join(url, 'Anna', { prepare: installClock });
  await expect(anna.button('Ready')).toBeVisible();
  await anna.fold(parseMove('E1+'));
  await poll(() => anna.dishesInSight()).toHaveLength(12);
  await expectToComeToRest(anna.page);
});

for (const { way, viewport, tag } of [
  { way: 'upright', viewport: UPRIGHT_PHONE },
  { way: 'on its side', viewport: PHONE_ON_ITS_SIDE, tag: '@full' },
]) {
  test(`every screen of a phone reads well ${way}`, { tag }, async ({ host, phones }) => {
    const url = await scan(host);
    const page = await phones.open(viewport);
    await installClock(page);
    await page.goto(url);
    // Scripts other than Latin and Cyrillic are the phone's own to draw.
    const tour = await Tour.of(page, { checksGlyphs: false });
    const stop = async (name, landmark) => {
      // The host keeps real time. A phone that skipped ahead would think that its signal was lost.
      await landmark.waitFor();
      await tour.stop(name, landmark);
    };
    await stop('join', button(page, 'Join'));
    await page.getByRole('textbox').fill('Bartholomew the Great');
    await button(page, 'Join').tap();
    await stop('name refused', page.getByRole('alert'));
    await page.getByRole('textbox').fill('王김');
    await button(page, 'Join').tap();
    const player = await phones.playerOn(page, '王김');
    await stop('lobby', player.button('Ready'));
    await player.press('Leave');
    await stop('standing', button(page, 'Take a seat'));
    await button(page, 'Take a seat').tap();

    for (const name of ['Done', /^Dinner/]) await press(host, name);
    await player.press('Ready');
    await player.press('Pass');
    await player.press('Hint');
    await stop('dinner', page.getByRole('note'));
    for (const name of ['Pause', 'Leave the match', 'Leave', /^Family/]) await press(host, name);
    await player.press('Ready');
    await expect(player.button('Give up')).toBeEnabled();
    await player.fold(parseMove('E1+'));
    await player.serve();
    await stop('check', page.getByText('Nobody'));

    for (const name of ['Pause', 'Leave the match', 'Leave']) await press(host, name);
    // Whoever is seated is entered already.
    await player.press('Leave');
    await expect(button(page, 'Take a seat')).toBeVisible();
    await press(host, /^Tournament/);
    await stop('sign up', button(page, 'Sign up'));
    await button(page, 'Sign up').tap();
    await stop('signed up', heading(page, 'You are signed up'));
    await expect(host.getByRole('list', { name: 'Standings' })).toContainText('王김');
    expect(tour.faults).toEqual([]);
  });
}
