import { type Browser, chromium, type LaunchOptions, type Page } from '@playwright/test';
import { type Preferences, writePreferences } from '../../engine/formats/preferences.ts';
import { MissingTool } from '../lib/cli.ts';
import { findBrowser } from '../lib/testTools.ts';
import { expect, fixSeed, TIMEOUT_MS, watchForErrors } from './page.ts';

export interface GameOptions {
  readonly seed?: number;
  readonly settings?: Preferences;
}

/** A Chromium that has WebGL with or without a GPU. */
export function browserOptions(): LaunchOptions {
  return { executablePath: findBrowser(), args: ['--enable-unsafe-swiftshader', '--disable-quic'] };
}

export async function withBrowser(work: (browser: Browser) => Promise<void>): Promise<void> {
  const options = browserOptions();
  if (!options.executablePath)
    throw new MissingTool('This needs a browser. Run: npx playwright install chromium');
  const browser = await chromium.launch(options);
  try {
    await work(browser);
  } finally {
    await browser.close();
  }
}

/** Opens the game at its title screen. Returns the list that `watchForErrors` fills. */
export async function openGame(
  page: Page,
  url: string,
  { seed, settings }: GameOptions = {},
): Promise<string[]> {
  const errors = watchForErrors(page, url);
  page.setDefaultTimeout(TIMEOUT_MS);
  await fixSeed(page, seed);
  if (settings) {
    const save = (text: string): void => localStorage.setItem('crease-cafe/settings', text);
    await page.addInitScript(save, writePreferences(settings));
  }
  await page.goto(url);
  await expect(page.getByRole('heading', { name: 'Crease Café' })).toBeVisible();
  await expect(page.locator('canvas')).toHaveCSS('width', `${page.viewportSize()?.width}px`);
  return errors;
}
