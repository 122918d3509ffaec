import { expect } from '@playwright/test';
import { watchForErrors } from '../../scripts/driver/page.ts';
import { join, newPhone, PhonePlayer, scanCode } from '../../scripts/driver/phones.ts';
import { limitDrawing, makeOpaque } from './drawing.ts';
import { Finger } from './fingers.ts';

export const ON_LOOPBACK = '--phones-address=127.0.0.1';

export async function scan(page) {
  await makeOpaque(page);
  return scanCode(page);
}

/** Adds `phones`, whose pages are closed after the test. It fails on any error in them. */
export const withPhones = (test) =>
  test.extend({
    phones: async ({ playwright, launchOptions }, use) => {
      const browser = await playwright.chromium.launch(launchOptions);
      const errors = [];

      const open = async (viewport, locale) => {
        const page = await newPhone(browser, viewport, locale);
        await limitDrawing(page, false);
        errors.push(watchForErrors(page, 'http://127.0.0.1:'));
        return page;
      };
      const playerOn = async (page, name) =>
        PhonePlayer.on(page, name, (await Finger.five(page))[0]);
      await use({
        open,
        playerOn,
        /** `prepare` is given the page before it loads. */
        join: async (url, name, { viewport, prepare } = {}) => {
          const page = await open(viewport);
          await prepare?.(page);
          await join(page, url, name);
          return playerOn(page, name);
        },
      });
      await browser.close();
      // Chromium logs each try at a server that is not there, and each message to one that has gone.
      expect(errors.flat().filter((error) => !error.startsWith('WebSocket '))).toEqual([]);
    },
  });

/** While `signal.isCut`, nothing gets through either way, and neither side is told. */
export function throughSignal(page, signal) {
  return page.routeWebSocket(/socket\.io/, (phone) => {
    if (signal.isCut) return phone.close();
    const server = phone.connectToServer();
    phone.onMessage((message) => signal.isCut || server.send(message));
    server.onMessage((message) => signal.isCut || phone.send(message));
    return undefined;
  });
}
