// Every screen of a kiosk in every language. Those that it shares with the game are in tour.e2e.ts.

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import en from '../../assets/locales/en.json' with { type: 'json' };
import { SAMPLE } from '../../electron/kiosk/testing/samples.ts';
import { sample } from '../../electron/pictures/testing/samples.ts';
import { button, heading, press } from '../../scripts/driver/menus.ts';
import { Pad } from '../support/buttons.ts';
import { test as base, PIN } from '../support/kiosk.ts';
import { callOperator, enterPin } from '../support/operator.ts';
import { Tour } from '../support/tour/tour.ts';

const test = base.extend({
  tourKiosk: async ({ launchKiosk }, use) => {
    let tour: Tour | undefined;
    await use(async (options) => {
      const { page } = await launchKiosk(options);
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.emulateMedia({ reducedMotion: 'reduce' });
      tour = await Tour.of(page);
      return { page, tour };
    });
    expect(tour?.faults).toEqual([]);
  },
});

test('a visit', async ({ tourKiosk }) => {
  const { page, tour } = await tourKiosk({
    settings: { modes: ['solo', 'race', 'family'], matchLength: 'short', idleSeconds: 600 },
  });
  await tour.stop('attract', page.getByText(en.kiosk.invitation));
  const pad = await Pad.connect(page);
  await pad.tap('under');
  await tour.stop('lobby', button(page, 'Ready'));
  await pad.click(button(page, 'Comfort'));
  for (const name of ['Larger text', 'High contrast', 'Done']) await pad.click(button(page, name));
  await tour.stop('lobby, larger', button(page, 'Ready'));
  await pad.click(button(page, 'Ready'));
  const tip = page.getByText(/^Press the bottom button/);
  await tour.stop('first fold', tip);
});

test('closed, with a mistake in its file, and left alone', async ({ tourKiosk }) => {
  const text = SAMPLE.replaceAll(/"[\d:.]+ ?[-–] ?[\d:.]+"/g, '"closed"')
    .replace('90,', '30,')
    .replace('35', '350');
  const { page, tour } = await tourKiosk({ text });
  await tour.stop('closed', heading(page, en.kiosk.closed));
  await page.keyboard.press('x');
  const [seatWarning, warning] = [page.getByText(/A bot sits in/), heading(page, 'Still there?')];
  await tour.stop('idle seat', seatWarning);
  await tour.stop('idle', warning);
});

test('the operator’s screens', { tag: '@full' }, async ({ tourKiosk, dataFolder }) => {
  for (const [folder, file] of [
    ['1', 'flag.png'],
    ['2', 'flag.heic'],
  ]) {
    mkdirSync(path.join(dataFolder, 'pictures', folder), { recursive: true });
    writeFileSync(path.join(dataFolder, 'pictures', folder, file), sample(file));
  }
  const { page, tour } = await tourKiosk({ pin: null, settings: { logo: 'lost.png' } });
  const { operator } = en;
  await tour.stop('first PIN', heading(page, operator.newPin.first));
  for (const _time of [1, 2]) await enterPin(page, PIN);
  await callOperator(page);
  await tour.stop('PIN', heading(page, operator.pin.heading));
  await enterPin(page, PIN);
  await press(page, operator.pages.hours);
  await press(page, operator.hours.label);
  await press(page, 'Monday');
  for (const name of Object.values(operator.pages)) {
    await press(page, new RegExp(`^${name}`));
    await tour.stop(name, page.getByRole('region', { name }));
  }

  /** Stops at what each button brings up in turn, and comes all the way back. */
  const visit = async (...steps: [string | RegExp, string][]) => {
    for (const [control, title] of steps) {
      await press(page, control);
      await tour.stop(title, page.getByRole('dialog', { name: title }));
    }
    for (const [, title] of steps.reverse()) {
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog', { name: title })).toBeHidden();
    }
  };
  await press(page, operator.pages.cafe);
  await visit(
    [operator.cafe.change.logo, operator.cafe.logo],
    [operator.chooser.heading, operator.folders.heading],
    [/^1/, operator.chooser.heading],
  );
  await visit(
    [operator.cafe.change.dishes, operator.cafe.dishes],
    [operator.dishes.takeFolder, operator.folders.heading],
    [/^2/, operator.taker.refused_one],
  );
  for (const name of [operator.cafe.change.dishes, operator.dishes.replace, /^1/, 'flag.png'])
    await press(page, name);
  await visit([operator.dishes.frame, operator.dishes.frame]);
  await press(page, 'Cancel');
  await visit([en.menu.quit, operator.confirm.quit.heading]);
  await press(page, operator.cafe.change.name);
  await tour.stop('keyboard', button(page, 'Space'));
  await press(page, 'Cancel');
  await press(page, operator.wiping.start);
  await tour.stop('wiping', heading(page, operator.wiping.heading));
});
