import type { Page } from '@playwright/test';

/** Collects what no visit may have: errors, policy violations, and requests to other origins. */
export function watchForTrouble(page: Page, ownUrl: string) {
  const troubles: string[] = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  page.on('request', (request) => request.url().startsWith(ownUrl) || troubles.push(request.url()));
  return troubles;
}

/** Runs in the page. The game draws each match's seed from here, so every run deals the same cards. */
export function fixSeed() {
  crypto.getRandomValues = (values) => values.fill(7);
}
