// Plays a round on the phones' page in WebKit, which is Safari's engine.

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { FLAT } from '../../engine/cloth/cloth.ts';
import { oneButtonWays } from '../../engine/puzzle/oneButton.ts';
import type { Extent } from '../../renderer/table/layout/geometry.ts';
import { toPixels } from '../../renderer/table/layout/mat.ts';
import { layOutPhone } from '../../renderer/table/layout/phone.ts';
import { openGame, withBrowser } from '../driver/browser.ts';
import { dragsFor, orderOf } from '../driver/drags.ts';
import { press } from '../driver/menus.ts';
import { expect } from '../driver/page.ts';
import { scanCode } from '../driver/phones.ts';
import { bundleGame } from '../lib/bundle.ts';
import { TEST_RESULTS } from '../lib/paths.ts';
import { serveGame } from '../lib/serve.ts';
import { onVirtualDisplay } from '../lib/system.ts';
import { packagesFor, providePackages } from '../lib/testTools.ts';
import { runCheck, step } from './check.ts';
import { WebKit } from './webDriver.ts';

await runCheck(async () => {
  providePackages(packagesFor({ Xvfb: 'xvfb', WebKitWebDriver: 'webkit2gtk-driver' }));
  await bundleGame();
  const { url, close } = await serveGame();
  await onVirtualDisplay(() =>
    withBrowser(async (browser) => {
      const host = await browser.newPage();
      await openGame(host, url);
      const phone = await WebKit.start();
      await playRound(host, phone).finally(() => phone.stop());
    }),
  ).finally(close);
});

async function playRound(host: Page, phone: WebKit): Promise<void> {
  const seat = host.getByRole('region', { name: 'Anna' });

  await step('it joins by the QR code, and gets a seat', async () => {
    for (const name of ['Play together', /^Family/, 'Add phones']) await press(host, name);
    await phone.open(await scanCode(host), { width: 500, height: 860 });
    await phone.click('//input[@placeholder]');
    await phone.type('Anna');
    await phone.press('Join');
    await press(host, 'Done');
    await expect(seat).toBeVisible();
  });

  await step('it reads its order, folds and serves', async () => {
    await phone.press('Ready');
    await phone.find('//button[not(@disabled)][.="Turn over"]');
    const names = await phone.run<string[]>(
      `return [...document.querySelectorAll('[aria-label="Order"] img')].map(({ alt }) => alt)`,
    );
    const { mat } = layOutPhone(
      await phone.run<Extent>('return { width: innerWidth, height: innerHeight }'),
    ).seat;
    for (const { from, to } of dragsFor(oneButtonWays(FLAT, orderOf(names))[0]))
      await phone.drag(toPixels(mat, from), toPixels(mat, to));
    await phone.press('Serve');
  });

  await step('both screens say that it was right', async () => {
    await expect(seat).toContainText('Right!');
    await phone.find('//*[@role="status"][.="Order up!"]');
  });

  mkdirSync(TEST_RESULTS, { recursive: true });
  const picture = path.join(TEST_RESULTS, 'webkit.png');
  writeFileSync(picture, await phone.screenshot());
  console.log(`${phone.version}. Its screen is in ${picture}`);
}
