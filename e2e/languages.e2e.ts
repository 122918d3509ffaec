import { expect, type Page } from '@playwright/test';
import cs from '../assets/locales/cs.json' with { type: 'json' };
import ko from '../assets/locales/ko.json' with { type: 'json' };
import ru from '../assets/locales/ru.json' with { type: 'json' };
import zhHant from '../assets/locales/zh-Hant.json' with { type: 'json' };
import { parseMove } from '../engine/cloth/notation.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { test } from './support/browser.ts';
import { Keyboard, Pad } from './support/buttons.ts';
import { test as titleCloth } from './support/titleCloth.ts';

const expectLanguage = (page: Page, tag: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', tag);

test.describe('on a system from Taiwan', () => {
  test.use({ locale: 'zh-TW' });

  test('only its texts and the cuts of its font are loaded, and no mode or kiosk', async ({
    page,
  }) => {
    await expect(button(page, zhHant.title.play)).toBeVisible();
    const loaded = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1));
    });
    expect(loaded.filter((file) => /^(?!index|audioOutput).*\.js$/.test(file))).toEqual([
      expect.stringMatching(/^zh-Hant-/),
    ]);
    expect(loaded).toContainEqual(expect.stringMatching(/^cut-/));
    expect(loaded.filter((file) => file.startsWith('noto'))).toEqual([]);
  });

  test('a choice outranks the system, and the flag a saved choice', async ({ page, gameUrl }) => {
    await press(page, zhHant.language.heading);
    await new Keyboard(page).click(button(page, 'Čeština'));
    await expect(heading(page, cs.language.heading)).toBeVisible();
    await page.reload();
    await expect(button(page, cs.title.play)).toBeVisible();

    await page.goto(`${gameUrl}?lang=ko`);
    await press(page, ko.language.heading);
    await (await Pad.connect(page)).click(button(page, 'Русский'));
    await expect(heading(page, ru.language.heading)).toBeVisible();
    await press(page, new RegExp(`^${ru.language.system}`));
    await expectLanguage(page, 'zh-Hant');
    await page.goto(gameUrl);
    await expect(button(page, zhHant.title.play)).toBeVisible();
  });
});

test.describe('on a system in Hebrew', () => {
  test.use({ locale: 'he-IL' });

  titleCloth(
    'the page runs from the right, and the cloth does not',
    async ({ page, player, expectToSee }) => {
      await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
      await player.fold(parseMove('E1+'));
      await expectToSee('E1+');
    },
  );
});
