import { expect } from '@playwright/test';
import { parseMove } from '../engine/cloth/notation.ts';
import { DEFAULT_PREFERENCES } from '../engine/formats/preferences.ts';
import { middleOf } from '../renderer/table/layout/mat.ts';
import { press } from '../scripts/driver/menus.ts';
import { poll, skipTime } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { AudioMeter } from './support/audioMeter.ts';
import { testFromBlankPage } from './support/browser.ts';
import { pickIfAsked } from './support/matches.ts';
import { playerAtTitle } from './support/titleCloth.ts';

/** Energies, as sums of squared samples. Even a gentle landing has more than 1. */
const AUDIBLE = 0.1;
const INAUDIBLE = 1e-6;

const test = testFromBlankPage.extend({
  isHeard: true,
  openWithMeter: ({ page, open }, use) =>
    use(async (changes) => {
      const meter = await AudioMeter.attachTo(page);
      await open({ settings: { ...DEFAULT_PREFERENCES, ...changes } });
      return meter;
    }),
});

test('a fold and a serve sound on the side of their seat, and leave no nodes behind', async ({
  page,
  openWithMeter,
}) => {
  const players = ['Ada', 'Bo'].map((name) => ({ kind: 'person', name }));
  const setup = { ...DEFAULT_PREFERENCES.setup, players };
  const meter = await openWithMeter({ musicVolume: 0, setup });
  await press(page, 'Set up a match');
  await press(page, 'Start');
  await press(page, 'Ada');
  const [ada, bo] = await Promise.all(
    players.map(({ name }, seat) => Player.seated(page, 2, { seat, name })),
  );
  expect(middleOf(ada.frame).x).toBeLessThan(middleOf(bo.frame).x);

  const count = await meter.measure(async () => {
    await pickIfAsked(page);
    await ada.readOrder();
    expect(await meter.notesEverWiredIn()).toBeGreaterThan(0);
    await poll(meter.notesWiredIn).toBe(0);
  });
  expect(count.both).toBeGreaterThan(AUDIBLE);
  expect(count.left / count.right).toBeCloseTo(1, 0);

  const onTheLeft = await meter.measure(() => ada.fold(parseMove('E1+')), 1);
  expect(onTheLeft.left).toBeGreaterThan(AUDIBLE + 2 * onTheLeft.right);
  await poll(meter.notesWiredIn).toBe(0);
  await bo.fold(parseMove('E1+'));
  await skipTime(page, 1000);
  await poll(meter.notesWiredIn).toBe(0);
  const onTheRight = await meter.measure(() => bo.serve(), 1);
  expect(onTheRight.right).toBeGreaterThan(AUDIBLE + 2 * onTheRight.left);
  await poll(meter.notesWiredIn).toBe(0);
});

test('at zero volume all is silent, and each volume brings back its own sound', async ({
  page,
  openWithMeter,
}) => {
  const meter = await openWithMeter({ effectsVolume: 0, musicVolume: 0 });
  const fold = () => playerAtTitle(page).fold(parseMove('E1+'));
  expect((await meter.measure(fold)).both).toBe(0);

  await press(page, 'Settings');
  expect((await meter.measure(() => press(page, 'Effects louder'))).both).toBeGreaterThan(AUDIBLE);
  await press(page, 'Effects quieter');
  await poll(async () => (await meter.measure()).both).toBeLessThan(INAUDIBLE);
  await press(page, 'Music louder');
  await poll(async () => (await meter.measure()).both).toBeGreaterThan(AUDIBLE / 100);
  await press(page, 'Music quieter');
  await poll(async () => (await meter.measure()).both).toBeLessThan(INAUDIBLE);
});

test('muted or hidden, the game stops its sound altogether, and then goes on', async ({
  page,
  openWithMeter,
}) => {
  const meter = await openWithMeter({});
  const hearsMusic = () => poll(async () => (await meter.measure()).both).toBeGreaterThan(AUDIBLE);
  await hearsMusic();

  await press(page, 'Mute');
  await poll(meter.state).toBe('suspended');
  const notes = await meter.notesPlayed();
  expect(notes).toBeGreaterThan(0);
  await playerAtTitle(page).fold(parseMove('E1+'));
  expect(await meter.notesPlayed()).toBe(notes);
  await press(page, 'Unmute');
  await hearsMusic();

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await poll(meter.state).toBe('suspended');
});
