import { expect, type Locator, type Page, test } from '@playwright/test';
import { LANGUAGES } from '../../../electron/languages.ts';
import { passTimeUntilVisible } from '../../../scripts/driver/page.ts';
import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { axeFaultsOf } from '../axe.ts';
import { withClockStopped } from '../clock.ts';
import { makeOpaque } from '../drawing.ts';
import { GlyphCheck } from './glyphs.ts';
import { readTexts } from './texts.ts';
import { translationFaultOf } from './translations.ts';

const OTHER_LANGUAGES = LANGUAGES.filter((language) => language !== 'en');

/** Looks at a screen in several languages, without leaving it, and notes all that is wrong. */
export class Tour {
  /** The languages that each fault was seen in. */
  private readonly found = new Map<string, Set<string>>();
  private stops = 0;

  /** Unless `inEveryLanguage`, each stop is read in English and in the next of the others. */
  static async of(page: Page, { inEveryLanguage = IS_FULL_RUN, checksGlyphs = true } = {}) {
    return new Tour(page, checksGlyphs ? await GlyphCheck.of(page) : null, inEveryLanguage);
  }

  constructor(
    private readonly page: Page,
    private readonly glyphs: GlyphCheck | null,
    private readonly inEveryLanguage: boolean,
  ) {}

  get faults() {
    return [...this.found].map(([fault, languages]) => `${fault} (${[...languages].join(' ')})`);
  }

  /**
   * `landmark` shows that the screen has come, and that it has not gone meanwhile. `reach` is for a
   * screen that would be gone before the clock was stopped.
   */
  stop(name: string, landmark: Locator, reach = async () => {}) {
    const read = async () => {
      await makeOpaque(this.page);
      await reach();
      await passTimeUntilVisible(landmark);
      for (const language of this.languagesForNextStop()) {
        await this.page.evaluate(setSystemLanguage, language);
        this.note(name, language, await this.textFaults(language));
        if (process.env.TOUR_PICTURES?.split(',').includes(language))
          await this.page.screenshot({ path: test.info().outputPath(`${name} ${language}.png`) });
      }
      await expect(landmark).toBeVisible();
      this.note(name, 'en', await axeFaultsOf(this.page));
    };
    return test.step(name, () => withClockStopped(this.page, read));
  }

  /** English comes last, since the way to the next stop is found in it. */
  private languagesForNextStop() {
    const next = OTHER_LANGUAGES[this.stops++ % OTHER_LANGUAGES.length];
    return [...(this.inEveryLanguage ? OTHER_LANGUAGES : [next]), 'en'];
  }

  private note(stop: string, language: string, faults: string[]) {
    for (const fault of faults.map((what) => `${stop}: ${what}`))
      this.found.set(fault, (this.found.get(fault) ?? new Set()).add(language));
  }

  private async textFaults(language: string) {
    const { shown, spoken } = await this.page.evaluate(readTexts);
    expect(shown.length, 'texts on the screen').toBeGreaterThan(0);
    const translated = [...shown.flatMap(({ text, isUsers }) => (isUsers ? [] : text)), ...spoken];
    const missing = (await this.glyphs?.missingFrom(shown)) ?? [];
    return [
      ...shown,
      ...translated.map((text) => ({ text, fault: translationFaultOf(text, language) })),
      ...missing.map((text) => ({ text, fault: 'has no glyph' })),
    ].flatMap(({ text, fault }) => (fault ? `“${text}” ${fault}` : []));
  }
}

/** Runs in the page. It is what a browser does when its user changes the system's languages. */
export function setSystemLanguage(language: string) {
  const html = document.documentElement;
  const isSwitched = new Promise<void>((resolve) => {
    const look = () => html.lang === language && resolve();
    new MutationObserver(look).observe(html, { attributeFilter: ['lang'] });
    look();
  });
  Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
  window.dispatchEvent(new Event('languagechange'));
  return isSwitched;
}
