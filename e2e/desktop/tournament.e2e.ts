import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { button, heading } from '../../scripts/driver/menus.ts';
import { passTimeUntilVisible, poll, skipTime } from '../../scripts/driver/page.ts';
import { Player } from '../../scripts/driver/player.ts';
import { test } from '../support/desktop.ts';
import { Finger } from '../support/fingers.ts';

const ROSTER =
  '1. Anna\r\n2. Ben\r\n\r\n3. =1+1\r\n4. 李明, שרה\r\n5. Žofie\r\n6. Ivo\r\n7. Kim\r\n8. Olga\r\n9. anna\r\n';

/** Three fingers, for whoever is called up. */
async function tableAt(page) {
  const fingers = (await Finger.five(page)).slice(0, 3);
  const tap = (name) => fingers[0].click(button(page, name));
  const playersNamed = (names) =>
    Promise.all(
      names.map((name, seat) => Player.seated(page, 3, { seat, name, pointer: fingers[seat] })),
    );

  const sitDown = async () => {
    await expect(heading(page, 'Next up')).toBeVisible();
    const names = await page.locator('h2 ~ ol bdi').allTextContents();
    await tap('Take your seats');
    for (const [seat, name] of names.entries()) {
      await fingers[seat].click(button(page, `Sit here ${name}`));
      await fingers[seat].click(button(page.getByRole('region', { name, exact: true }), 'Ready'));
    }
    return playersNamed(names);
  };

  /** The first serves, and the others give up. Says whether that decided the match. */
  const playRound = async ([first, ...others]) => {
    const deck = page.getByRole('button', { name: /^Basic/, disabled: false });
    await passTimeUntilVisible(deck.or(page.getByRole('figure', { name: 'Order' })));
    if (await deck.isVisible()) await fingers[0].click(deck);
    first.readsCloth = true;
    await first.fillOrder();
    await first.serve();
    for (const other of others) await other.press('Give up');
    const next = button(page, /^(Next round|See the result)$/);
    const isLast = (await next.textContent()) === 'See the result';
    await skipTime(page, 3000);
    await fingers[0].click(next);
    return isLast;
  };

  const finish = async (players) => {
    while (!(await playRound(players)));
    await tap('Standings');
  };
  return { tap, playersNamed, sitDown, playRound, finish };
}

test(
  'a tournament of nine is killed in its second heat, and then finished and exported',
  { tag: '@full' },
  async ({ launch }, testInfo) => {
    let { app, page } = await launch();
    let table = await tableAt(page);
    for (const name of ['Play together', /^Tournament/, 'Organise', 'Fewer Seats', 'Fewer Stages'])
      await table.tap(name);
    await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), ROSTER);
    await page.getByRole('textbox').focus();
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
    await expect(page.getByRole('alert')).toContainText('anna is there already');
    await expect(page.getByRole('dialog')).toContainText('Players: 9.');
    await table.tap('Begin');

    await table.finish(await table.sitDown());
    const second = await table.sitDown();
    const names = second.map(({ name }) => name);
    await table.playRound(second);
    await second[0].readOrder();
    const saved = testInfo.outputPath('data', 'match.json');
    await poll(() => readFileSync(saved, 'utf8')).toContain('clearTable');
    app.process().kill('SIGKILL');
    await app.waitForEvent('close');

    ({ app, page } = await launch());
    table = await tableAt(page);
    await table.tap('Carry on');
    await expect(heading(page, 'Round 2 of 3')).toBeVisible();
    const resumed = await table.playersNamed(names);
    await expect(resumed[0].seat.getByRole('img', { name: '2 stars' })).toBeVisible();
    await table.finish(resumed);
    await table.finish(await table.sitDown());

    await expect(page.getByText('Final', { exact: true })).toBeVisible();
    const finalists = await table.sitDown();
    expect(finalists.map(({ name }) => name)).toContain(names[0]);
    await table.finish(finalists);
    await expect(heading(page, `${finalists[0].name} wins!`)).toBeVisible();

    const downloads = testInfo.outputPath('downloads');
    mkdirSync(downloads);
    await app.evaluate(({ app }, folder) => app.setPath('downloads', folder), downloads);
    for (const name of ['Organise', 'Export as CSV']) await table.tap(name);
    await expect(page.getByRole('status')).toContainText('Saved as');
    const csv = readFileSync(path.join(downloads, readdirSync(downloads)[0]), 'utf8');
    expect(csv.trim().split('\r\n')).toHaveLength(10);
    for (const cell of ['"李明"', '"שרה"', `"'=1+1"`]) expect(csv).toContain(cell);
  },
);
