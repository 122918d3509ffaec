import { expect, type Page } from '@playwright/test';
import cs from '../assets/locales/cs.json' with { type: 'json' };
import en from '../assets/locales/en.json' with { type: 'json' };
import he from '../assets/locales/he.json' with { type: 'json' };
import ko from '../assets/locales/ko.json' with { type: 'json' };
import ru from '../assets/locales/ru.json' with { type: 'json' };
import zhHant from '../assets/locales/zh-Hant.json' with { type: 'json' };
import { parseMove } from '../engine/cloth/notation.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { Finger } from '../scripts/driver/pointers.ts';
import { Keyboard, Pad } from './support/buttons.ts';
import { test as kiosk } from './support/kiosk.ts';
import { test } from './support/practice.ts';

const expectLanguage = (page: Page, tag: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', tag);

test.describe('on a system from Taiwan', () => {
  test.use({ locale: 'zh-TW' });

  test('only its texts are loaded, and only the cuts of its font', async ({ page }) => {
    await expect(button(page, zhHant.title.play)).toBeVisible();
    const loaded = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1));
    });
    expect(loaded.filter((file) => /^(?!index).*\.js$/.test(file))).toEqual([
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

  test('the page runs from the right, and the cloth does not', async ({
    page,
    player,
    expectToSee,
  }) => {
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await player.fold(parseMove('E1+'));
    await expectToSee('E1+');
  });
});

kiosk('a language chosen at a kiosk’s door lasts for that visit', async ({ launchKiosk }) => {
  const { page, troubles } = await launchKiosk({ flags: ['--lang=cs'] });
  const invitation = (texts) => page.getByText(texts.kiosk.invitation);
  await expect(invitation(cs)).toBeVisible();

  const [finger] = await Finger.five(page);
  await finger.click(button(page, '한국어'));
  await expect(button(page, ko.lobby.ready)).toBeVisible();
  await finger.click(button(page, ko.menu.back));
  await expect(invitation(cs)).toBeVisible();

  const pad = await Pad.connect(page);
  await pad.tap('E');
  await expect(invitation(ru)).toBeVisible();
  await pad.tap('E');
  await pad.tap('over');
  await expect(button(page, he.lobby.ready)).toBeVisible();
  await finger.click(button(page, he.menu.back));

  await page.keyboard.press('ArrowLeft');
  await expect(invitation(en)).toBeVisible();
  await pad.set('pause', true);
  await expect(heading(page, cs.operator.pin.heading)).toBeVisible();
  expect(troubles).toEqual([]);
});

kiosk(
  'a kiosk speaks its system’s language, and returns to it if nobody comes in',
  async ({ launchKiosk }) => {
    kiosk.skip(process.platform !== 'linux', 'Only Linux takes its languages from the environment');
    const { page } = await launchKiosk({
      settings: { idleSeconds: 15 },
      env: { LANGUAGE: 'de:ru_RU' },
    });
    await expect(page.getByText(ru.kiosk.invitation)).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await expectLanguage(page, 'he');
    await expectLanguage(page, 'ru');
  },
);
