import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { makeOpaque } from './drawing.ts';

/** What axe finds wrong with the page, one line for each element and rule. */
export async function axeFaultsOf(page: Page) {
  await makeOpaque(page);
  // Loading axe takes longer than running it, so it is done once for each document.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations, passed } = await page.evaluate(async () => {
    // Preloading would be a request, which the tests count as trouble.
    const options = { preload: false, resultTypes: ['violations'], selectors: false };
    const { violations, passes } = await window.axe.run(options);
    return { violations, passed: passes.length };
  });
  expect(passed, 'rules that axe has checked').toBeGreaterThan(0);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ html, any }) =>
        `axe: ${id} at ${html.replaceAll(/ [\w-]+=".*?"/g, '')} ${any[0]?.message ?? ''}`,
    ),
  );
}
