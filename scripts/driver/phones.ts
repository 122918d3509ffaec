// Emulated phones, which get in as real ones do: by what the big screen shows.

import type { Browser, Locator, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import type { Extent } from '../../renderer/table/layout/geometry.ts';
import { layOutPhone } from '../../renderer/table/layout/phone.ts';
import { button } from './menus.ts';
import { expect, TIMEOUT_MS, windowSize } from './page.ts';
import { Player } from './player.ts';
import type { Pointer } from './pointers.ts';

export const UPRIGHT_PHONE: Extent = { width: 390, height: 664 };
export const PHONE_ON_ITS_SIDE: Extent = { width: 750, height: 342 };

/** Reads the address off a screenshot of the whole window. */
export async function scanCode(page: Page): Promise<string> {
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  const { data, width, height } = PNG.sync.read(await page.screenshot({ animations: 'disabled' }));
  const code = jsQR(new Uint8ClampedArray(data), width, height);
  if (!code) throw new Error('The screenshot has no QR code that can be read');
  return code.data;
}

export async function newPhone(
  browser: Browser,
  viewport: Extent = UPRIGHT_PHONE,
  locale = 'en-GB',
): Promise<Page> {
  const context = await browser.newContext({ viewport, locale, isMobile: true, hasTouch: true });
  context.setDefaultTimeout(TIMEOUT_MS);
  return context.newPage();
}

export async function join(phone: Page, url: string, name: string): Promise<void> {
  await phone.goto(url);
  await phone.getByRole('textbox', { name: 'Your name' }).tap();
  await phone.keyboard.insertText(name);
  await button(phone, 'Join').tap();
}

/** A person with a phone. They read the order there, and fold there. */
export class PhonePlayer extends Player {
  static async on(phone: Page, name: string, finger: Pointer): Promise<PhonePlayer> {
    return new PhonePlayer(phone, layOutPhone(await windowSize(phone)).seat.mat, name, finger);
  }

  override get card(): Locator {
    return this.page.getByRole('list', { name: 'Order' });
  }
}
