import { expect } from '@playwright/test';
import { parseMove } from '../engine/cloth/notation.ts';
import { DEFAULT_PREFERENCES, writePreferences } from '../engine/formats/preferences.ts';
import { middleOf } from '../renderer/layout/mat.ts';
import { layOutTitleMat } from '../renderer/layout/table.ts';
import { pickIfAsked, press } from '../scripts/driver/menus.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { Ears } from './support/ears.ts';

/** Energies, as sums of squared samples. Even a gentle landing has more than 1. */
const AUDIBLE = 0.1;
const INAUDIBLE = 1e-6;

async function earsWith(page, changes) {
  const settings = writePreferences({ ...DEFAULT_PREFERENCES, ...changes });
  await page.evaluate((text) => localStorage.setItem('crease-cafe/settings', text), settings);
  return Ears.open(page);
}

const atTitleCloth = (page) => new Player(page, layOutTitleMat(page.viewportSize()));

test('a fold and a serve sound on the side of their seat, and leave no nodes behind', async ({
  page,
}) => {
  const players = ['Ada', 'Bo'].map((name) => ({ kind: 'person', name }));
  const setup = { ...DEFAULT_PREFERENCES.setup, players };
  const ears = await earsWith(page, { musicVolume: 0, setup });
  await press(page, 'Set up a match');
  await press(page, 'Start');
  await press(page, 'Ada');
  const [ada, bo] = await Promise.all(
    players.map(({ name }, seat) => Player.seated(page, 2, { seat, name })),
  );
  expect(middleOf(ada.frame).x).toBeLessThan(middleOf(bo.frame).x);

  const count = await ears.hear(async () => {
    await pickIfAsked(page);
    await ada.readOrder();
    await expect.poll(ears.notesWiredIn).toBe(0);
  });
  expect(count.both).toBeGreaterThan(AUDIBLE);
  expect(count.left / count.right).toBeCloseTo(1, 0);

  const onTheLeft = await ears.hear(() => ada.fold(parseMove('E1+')), 1);
  expect(onTheLeft.left).toBeGreaterThan(AUDIBLE + 2 * onTheLeft.right);
  await expect.poll(ears.notesWiredIn).toBe(0);
  const onTheRight = await ears.hear(() => bo.serve(), 1);
  expect(onTheRight.right).toBeGreaterThan(AUDIBLE + 2 * onTheRight.left);
  await expect.poll(ears.notesWiredIn).toBe(0);
});

test('at zero volume all is silent, and each volume brings back its own sound', async ({
  page,
}) => {
  const ears = await earsWith(page, { effectsVolume: 0, musicVolume: 0 });
  const fold = () => atTitleCloth(page).fold(parseMove('E1+'));
  expect((await ears.hear(fold)).both).toBe(0);

  await press(page, 'Settings');
  expect((await ears.hear(() => press(page, 'Effects louder'))).both).toBeGreaterThan(AUDIBLE);
  await press(page, 'Effects quieter');
  await expect.poll(async () => (await ears.hear()).both).toBeLessThan(INAUDIBLE);
  await press(page, 'Music louder');
  await expect.poll(async () => (await ears.hear()).both).toBeGreaterThan(AUDIBLE / 100);
  await press(page, 'Music quieter');
  await expect.poll(async () => (await ears.hear()).both).toBeLessThan(INAUDIBLE);
});

test('muted or hidden, the game stops its sound altogether, and then goes on', async ({ page }) => {
  const ears = await earsWith(page, {});
  const hearsMusic = () =>
    expect.poll(async () => (await ears.hear()).both).toBeGreaterThan(AUDIBLE);
  await hearsMusic();

  await press(page, 'Mute');
  await expect.poll(ears.state).toBe('suspended');
  const notes = await ears.notesPlayed();
  await atTitleCloth(page).fold(parseMove('E1+'));
  expect(await ears.notesPlayed()).toBe(notes);
  await press(page, 'Unmute');
  await hearsMusic();

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(ears.state).toBe('suspended');
});
