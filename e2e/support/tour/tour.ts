import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page, test } from '@playwright/test';
import { LANGUAGES } from '../../../electron/languages.ts';
import { GlyphCheck } from './glyphs.ts';
import { readTexts } from './texts.ts';
import { wordingFaultOf } from './wording.ts';

/** English comes last, since the way to the next stop is found in it. */
const ROUND_TRIP = [...LANGUAGES.filter((language) => language !== 'en'), 'en'];

/** Looks at a screen in every language, without leaving it, and notes all that is wrong. */
export class Tour {
  /** The languages that each fault was seen in. */
  private readonly found = new Map<string, Set<string>>();

  static async of(page: Page) {
    await page.evaluate(makeTimeStoppable);
    return new Tour(page, await GlyphCheck.of(page));
  }

  constructor(
    private readonly page: Page,
    private readonly glyphs: GlyphCheck,
  ) {}

  get faults() {
    return [...this.found].map(([fault, languages]) => `${fault} (${[...languages].join(' ')})`);
  }

  /** `landmark` shows that the screen has come, and that it has not gone meanwhile. */
  stop(name: string, landmark: Locator) {
    return test.step(name, async () => {
      await expect(landmark).toBeVisible();
      for (const language of ROUND_TRIP) {
        await this.page.evaluate(setSystemLanguage, language);
        this.note(name, language, await this.textFaults(language));
        if (process.env.TOUR_PICTURES?.split(',').includes(language))
          await this.page.screenshot({ path: test.info().outputPath(`${name} ${language}.png`) });
      }
      await expect(landmark).toBeVisible();
      this.note(name, 'en', await this.axeFaults());
    });
  }

  /** For a screen that would be gone before it was read. `reach` may bring it up meanwhile. */
  async stopTimeAt(name: string, landmark: Locator, reach = async () => {}) {
    await this.page.evaluate(() => window.stopTime(true));
    await reach();
    await this.stop(name, landmark);
    await this.page.evaluate(() => window.stopTime(false));
  }

  private note(stop: string, language: string, faults: string[]) {
    for (const fault of faults.map((what) => `${stop}: ${what}`))
      this.found.set(fault, (this.found.get(fault) ?? new Set()).add(language));
  }

  private async textFaults(language: string) {
    const { shown, spoken } = await this.page.evaluate(readTexts);
    const worded = [...shown.flatMap(({ text, isUsers }) => (isUsers ? [] : text)), ...spoken];
    const missing = await this.glyphs.missingFrom(shown);
    return [
      ...shown,
      ...worded.map((text) => ({ text, fault: wordingFaultOf(text, language) })),
      ...missing.map((text) => ({ text, fault: 'has no glyph' })),
    ].flatMap(({ text, fault }) => (fault ? `“${text}” ${fault}` : []));
  }

  private async axeFaults() {
    // Otherwise axe opens a second page, which Electron refuses. Its preloading would be a request.
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ preload: false, resultTypes: ['violations'] })
      .analyze();
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(
        ({ html, any }) =>
          `axe: ${id} at ${html.replaceAll(/ [\w-]+=".*?"/g, '')} ${any[0]?.message ?? ''}`,
      ),
    );
  }
}

/** Runs in the page. Frames and single timers go on, since React and axe need them. */
function makeTimeStoppable() {
  const [now, setInterval] = [performance.now.bind(performance), window.setInterval];
  let stoppedAt = null;
  performance.now = () => stoppedAt ?? now();
  window.setInterval = (tick, ms) => setInterval(() => stoppedAt === null && tick(), ms);
  window.stopTime = (isStopped) => {
    stoppedAt = isStopped ? now() : null;
  };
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
