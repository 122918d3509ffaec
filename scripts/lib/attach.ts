import type { Readable } from 'node:stream';
import { chromium, type Page } from '@playwright/test';

/**
 * The window of an Electron that was started with `--remote-debugging-port=0`, given its standard
 * error. It serves where Playwright cannot do the starting: behind a launcher, or with the fuses set.
 */
export async function attachToWindow(errors: Readable): Promise<{ page: Page; printed: string }> {
  let printed = '';
  const address = await new Promise<string>((resolve, reject) => {
    errors.on('end', () => reject(new Error(`Electron did not start:\n${printed}`)));
    errors.on('data', (text) => {
      printed += text;
      const found = /DevTools listening on (\S+)\s/.exec(printed);
      if (found) resolve(found[1]);
    });
  });
  // Electron has no downloads for Playwright to set up.
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  return { page, printed };
}
