import { expect, type Page } from '@playwright/test';
import cs from '../../assets/locales/cs.json' with { type: 'json' };
import en from '../../assets/locales/en.json' with { type: 'json' };
import he from '../../assets/locales/he.json' with { type: 'json' };
import ko from '../../assets/locales/ko.json' with { type: 'json' };
import ru from '../../assets/locales/ru.json' with { type: 'json' };
import { button, heading } from '../../scripts/driver/menus.ts';
import { passTimeUntilVisible, skipTime } from '../../scripts/driver/page.ts';
import { Pad } from '../support/buttons.ts';
import { Finger } from '../support/fingers.ts';
import { test } from '../support/kiosk.ts';

const expectLanguage = (page: Page, tag: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', tag);

test('a language chosen on a kiosk’s first screen lasts for that visit', async ({
  launchKiosk,
}) => {
  const { page, errors } = await launchKiosk({ flags: ['--lang=cs'] });
  const invitation = (texts) => page.getByText(texts.kiosk.invitation);
  await expect(invitation(cs)).toBeVisible();

  const [finger] = await Finger.five(page);
  await finger.click(button(page, '한국어'));
  await expect(button(page, ko.lobby.ready)).toBeVisible();
  await finger.click(button(page, ko.menu.back));
  await finger.click(button(page.getByRole('dialog'), ko.lobby.leave));
  await expect(invitation(cs)).toBeVisible();

  const pad = await Pad.connect(page);
  await pad.tap('E');
  await expect(invitation(ru)).toBeVisible();
  await pad.tap('E');
  await pad.tap('over');
  await expect(button(page, he.lobby.ready)).toBeVisible();
  await finger.click(button(page, he.menu.back));
  await finger.click(button(page.getByRole('dialog'), he.lobby.leave));

  await page.keyboard.press('ArrowLeft');
  await expect(invitation(en)).toBeVisible();
  await pad.set('pause', true);
  await passTimeUntilVisible(heading(page, cs.operator.pin.heading));
  expect(errors).toEqual([]);
});

test('a kiosk speaks its system’s language, and returns to it if nobody comes in', async ({
  launchKiosk,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its languages from the environment');
  const { page } = await launchKiosk({
    settings: { idleSeconds: 15 },
    env: { LANGUAGE: 'de:ru_RU' },
  });
  await expect(page.getByText(ru.kiosk.invitation)).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expectLanguage(page, 'he');
  await skipTime(page, 15_000);
  await expectLanguage(page, 'ru');
});
