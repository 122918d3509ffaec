import { defineConfig } from '@playwright/test';
import { browserOptions } from '../scripts/driver/browser.ts';
import { IS_FULL_RUN } from '../scripts/lib/fullTests.ts';

export default defineConfig({
  testMatch: '*.e2e.ts',
  // Filtered and not skipped, so that a skipped test always means that something is missing.
  grepInvert: IS_FULL_RUN ? undefined : /@full/,
  outputDir: '../test-results/e2e',
  forbidOnly: true,
  // Software rendering takes every core there is, and a starved player would lose to the bots.
  workers: 1,
  // Matches are played in real time. These limits only catch a hang.
  timeout: 10 * 60_000,
  expect: { timeout: 90_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 90_000,
    screenshot: 'only-on-failure',
    launchOptions: browserOptions(),
  },
});
