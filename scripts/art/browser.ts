import { type Browser, chromium } from '@playwright/test';
import { findBrowser } from '../lib/testTools.ts';

const CANNOT_RUN = 2;

export function refuse(cause: string): never {
  console.error(cause);
  process.exit(CANNOT_RUN);
}

/** Runs `work` in a headless Chromium that has WebGL with or without a GPU. */
export async function runInBrowser(work: (browser: Browser) => Promise<void>): Promise<void> {
  const executablePath =
    findBrowser() ?? refuse('This needs a browser. Run: npx playwright install chromium');
  const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });
  try {
    await work(browser);
  } finally {
    await browser.close();
  }
}
