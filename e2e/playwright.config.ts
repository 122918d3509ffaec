import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/lib/testTools.ts';

export default defineConfig({
  testMatch: '*.e2e.ts',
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
    launchOptions: {
      executablePath: findBrowser(),
      args: ['--enable-unsafe-swiftshader', '--disable-quic'],
    },
  },
});
