import { defineConfig } from '@playwright/test';
import { browserOptions } from '../scripts/driver/browser.ts';
import { TIMEOUT_MS, WINDOW } from '../scripts/driver/page.ts';
import { IS_FULL_RUN } from '../scripts/lib/fullTests.ts';

export default defineConfig({
  testMatch: '*.e2e.ts',
  // Filtered and not skipped, so that a skipped test always means that something is missing.
  grepInvert: IS_FULL_RUN ? undefined : /@full/,
  outputDir: '../test-results/e2e',
  forbidOnly: true,
  workers: 3,
  projects: [
    // One at a time, because windows on one display take the focus and the mice from each other.
    { name: 'desktop', testDir: 'desktop', workers: 1 },
    // A new context for each test would cost a fifth of their time.
    {
      name: 'browser',
      testIgnore: '**/e2e/desktop/**',
      fullyParallel: true,
      use: { reuseContext: true },
    },
  ],
  // These limits only catch a hang.
  timeout: 5 * 60_000,
  expect: { timeout: TIMEOUT_MS },
  use: {
    viewport: WINDOW,
    actionTimeout: TIMEOUT_MS,
    screenshot: 'only-on-failure',
    launchOptions: browserOptions(),
  },
});
