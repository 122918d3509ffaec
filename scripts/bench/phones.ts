import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { LANGUAGES } from '../../electron/languages.ts';
import { MOST_PHONES } from '../../electron/phones/limits.ts';
import { openGame, withBrowser } from '../driver/browser.ts';
import { openLobby, press } from '../driver/menus.ts';
import { expect, poll } from '../driver/page.ts';
import { newPhone, scanCode } from '../driver/phones.ts';
import { buildPageScript } from '../lib/bundle.ts';
import { type Figure, figure, median } from '../lib/figures.ts';
import { serveGame } from '../lib/serve.ts';
import { untilAtRest } from './apps.ts';
import { type Folder, MATS, meanFrameTime } from './folding.ts';
import { frameFlags, SPELLS, withMatch } from './frames.ts';
import { HeadlessPhone } from './headlessPhone.ts';

export async function phoneFrames(seconds: number): Promise<Figure[]> {
  const flags = [...(await frameFlags()), '--phones-address=127.0.0.1'];
  const phones: HeadlessPhone[] = [];
  const [withMice, withPhones]: number[][] = [[], []];
  const spellMs = (1000 * seconds) / (2 * SPELLS);

  await withMatch('low', flags, (micePage, recordMice) =>
    withMatch(
      'low',
      flags,
      async (phonesPage, recordPhones) => {
        // The two take turns, so that whatever else slows the computer slows both.
        for (let spell = 0; spell < SPELLS; spell++) {
          await untilAtRest(phonesPage);
          withMice.push(meanFrameTime(await recordMice(spellMs)));
          await untilAtRest(micePage);
          withPhones.push(meanFrameTime(await recordPhones(spellMs)));
        }
        expect(phones.filter(({ screen }) => screen === 'waiting')).toHaveLength(
          MOST_PHONES - MATS.length,
        );
      },
      (page) => startWithPhones(page, phones),
    ),
  ).finally(() => {
    for (const phone of phones) phone.close();
  });

  return [
    figure('phoneFrameRatio', median(withPhones) / median(withMice), '×', { atMost: 1.2 }),
    figure('a frame with phones', median(withPhones), 'ms'),
    figure('a frame with mice', median(withMice), 'ms'),
  ];
}

/** Adds the phones to `phones` as they join, so that they are closed whatever happens. */
async function startWithPhones(page: Page, phones: HeadlessPhone[]): Promise<Folder[]> {
  await openLobby(page);
  await page.keyboard.press('Escape');
  await press(page, 'Add phones');
  const url = await scanCode(page);
  for (let number = 1; number <= MOST_PHONES; number++) {
    const phone = new HeadlessPhone(url, number, MATS[(number - 1) % MATS.length]);
    phones.push(phone);
    await poll(() => phone.screen).toMatch(/lobby|waiting/);
  }
  const seated = phones.slice(0, MATS.length);
  for (const { host } of seated) host.act({ type: 'ready', isReady: true });
  for (const name of ['Done', 'Player 1', /^Basic/]) await press(page, name);
  await poll(() => seated.every(({ cloth }) => cloth.mayFold())).toBe(true);
  return seated;
}

/** In a real browser, from the scan to a seat in the lobby, and then at rest there. */
export async function phonePage(): Promise<Figure[]> {
  const probe = await buildPageScript('bench/page/probe.ts');
  const { url, close } = await serveGame();
  const kilobytes: number[] = [];
  let idleFrames = 0;
  let joinMs = 0;

  await withBrowser(async (browser) => {
    const host = await browser.newPage();
    await openGame(host, url);
    for (const name of ['Play together', 'Add phones']) await press(host, name);
    const address = await scanCode(host);

    for (const language of LANGUAGES) {
      const phone = await newPhone(browser, undefined, language);
      await phone.addInitScript({ path: probe });
      const startedAt = performance.now();
      await phone.goto(address);
      await phone.getByRole('textbox').fill(language);
      await phone.keyboard.press('Enter');
      await phone.getByRole('table').waitFor({ state: 'attached' });
      joinMs = Math.max(joinMs, performance.now() - startedAt);
      kilobytes.push((await phone.evaluate(bytesLoaded)) / 1000);
      if (language === 'en') {
        // A fixed time, so that a page that never comes to rest is counted and not waited for.
        await sleep(5000);
        idleFrames = (await phone.evaluate(() => window.probe.recordFrames([], 10_000))).length;
        expect(await phone.evaluate(() => window.probe.frames.drawn)).toBeGreaterThan(0);
      }
      await phone.context().close();
      await press(host, `${language}: Remove`);
    }
  }).finally(close);

  return [
    figure('phoneLoadKb', Math.max(...kilobytes), 'kB', { atMost: 600 }),
    figure('in the lightest language', Math.min(...kilobytes), 'kB'),
    figure('phoneIdleFrames', idleFrames, '', { exactly: 0 }),
    figure('from the scan to a seat, slowest', joinMs, 'ms', { atMost: 10_000 }),
  ];
}

/** Runs in the page. It counts what went over the network, headers too. */
async function bytesLoaded(): Promise<number> {
  await document.fonts.ready;
  return ['navigation', 'resource']
    .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
    .reduce((sum, { transferSize }) => sum + transferSize, 0);
}
