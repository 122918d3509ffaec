import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { DOUBLE_PRESS_MS } from '../renderer/input/controls.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { skipTime } from '../scripts/driver/page.ts';
import { test, testFromBlankPage } from './support/browser.ts';
import { choose, setUp } from './support/matches.ts';
import { Tour } from './support/tour/tour.ts';

const KEY = 'crease-cafe/settings';
const SAMPLE = readFileSync(
  new URL('../engine/formats/testing/settings.v1.json', import.meta.url),
  'utf8',
);
const DAMAGED = SAMPLE.replace('"chef"', '"wizard"');
const NEWER = '{"version": 99}';

/** Opens the game with this text as its stored settings. */
function testWithSettings(title, text, check) {
  testFromBlankPage(title, async ({ page, open }) => {
    await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
    await open();
    await check(page);
  });
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('a name is typed, stays text, and is there after a restart', async ({ page }) => {
  const name = '<i>$t(x){{a}}&';
  await setUp(page, 2);
  await page.getByRole('textbox', { name: 'Name at seat 2' }).click();
  await page.keyboard.type(name);
  await page.reload();
  await press(page, 'Set up a match');
  await press(page, 'Start');
  await press(page, name);
  await expect(page.getByRole('status')).toHaveText(`${name} picks a deck`);
  await expect(heading(page, `${name} Bot`)).toBeVisible();
});

test('the menus work by keyboard', async ({ page }) => {
  await button(page, 'How to play').press('Enter');
  await expect(heading(page, 'Fold your cloth')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Set up a match').press('Space');
  await page.getByRole('radio', { name: '3' }).press('ArrowRight');
  await page.keyboard.press('Space');
  await expect(page.getByRole('textbox')).toHaveCount(4);
  await skipTime(page, DOUBLE_PRESS_MS);
  await button(page, 'Last call').press('Space');
  await expect(button(page, 'Last call')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Play')).toBeVisible();
});

testWithSettings('saved settings fill the set-up screen', SAMPLE, async (page) => {
  await press(page, 'Set up a match');
  await expect(page.getByRole('textbox').first()).toHaveValue('Zoë <b>小明</b>');
  await expect(page.getByRole('radio', { checked: true })).toHaveText([
    '2',
    'Person',
    'Bot',
    'Chef',
    'Beginner',
    'First rounds',
    'Par +',
  ]);
  await expect(page.getByRole('group')).toHaveText(['5', '1', '45 s', '12 rounds']);
});

testWithSettings(
  'damaged settings are set aside, and the player is told why',
  DAMAGED,
  async (page) => {
    await expect(page.getByRole('alert')).toContainText('setup.botGrade');
    await press(page, 'Got it');
    await setUp(page, 4);
    expect(Object.values(await stored(page))).toEqual(
      expect.arrayContaining([DAMAGED, expect.stringContaining('trainee')]),
    );
  },
);

testWithSettings('settings from a newer version are left alone', NEWER, async (page) => {
  await expect(page.getByRole('alert')).toContainText('newer version');
  await press(page, 'Got it');
  await press(page, 'Set up a match');
  await choose(page, 'Cards', 'Mixed');
  expect(await stored(page)).toEqual({ [KEY]: NEWER });
});

test('without WebGL there is a message, not a blank window', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('needs WebGL 2');
  const tour = await Tour.of(page, { inEveryLanguage: true });
  await tour.stop('no WebGL', page.getByRole('alert'));
  expect(tour.faults).toEqual([]);
});

test('the time limit that solo forces, and a seat that is taken away, are not the end of a choice', async ({
  page,
}) => {
  await setUp(page, 3);
  await page.getByRole('textbox').last().fill('Ada');
  await choose(page, 'Number of players', '1');
  await expect(button(page, 'Time limit')).toHaveAttribute('aria-pressed', 'true');
  await choose(page, 'Number of players', '3');
  await expect(button(page, 'Time limit')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.getByRole('textbox').last()).toHaveValue('Ada');
});
