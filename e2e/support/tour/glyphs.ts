import type { Page } from '@playwright/test';

const UNSEEN = /[\s\p{Cf}]/gu;

/** Asks Chromium which characters it draws with no font of the game's. */
export class GlyphCheck {
  /** By font. Asking is slow, and most characters come up again and again. */
  private readonly known = new Map<string, Set<string>>();

  static async of(page: Page) {
    const session = await page.context().newCDPSession(page);
    await session.send('DOM.enable');
    await session.send('CSS.enable');
    return new GlyphCheck(page, session);
  }

  constructor(
    private readonly page: Page,
    private readonly session,
  ) {}

  /** Each is told only once. */
  async missingFrom(texts: { text: string; font: string }[]) {
    const missing: string[] = [];
    for (const font of new Set(texts.map((each) => each.font))) {
      const known = this.known.get(font) ?? new Set();
      const all = texts.flatMap((each) =>
        each.font === font ? [...each.text.replace(UNSEEN, '')] : [],
      );
      this.known.set(font, new Set([...known, ...all]));
      const fresh = [...new Set(all)].filter((character) => !known.has(character));
      missing.push(...(await this.leftToSystem(fresh, font)));
    }
    return missing;
  }

  /** Chromium only counts the glyphs of each font, so the culprits are found by halving. */
  private async leftToSystem(characters: string[], font: string): Promise<string[]> {
    if (characters.length === 0 || (await this.isBundled(characters.join(' '), font))) return [];
    if (characters.length === 1) return characters;
    const half = characters.length >> 1;
    return [
      ...(await this.leftToSystem(characters.slice(0, half), font)),
      ...(await this.leftToSystem(characters.slice(half), font)),
    ];
  }

  private async isBundled(text: string, font: string) {
    const probe = await this.page.evaluateHandle(layProbe, { text, font });
    const { root } = await this.session.send('DOM.getDocument', { depth: 0 });
    const node = await this.session.send('DOM.querySelector', {
      nodeId: root.nodeId,
      selector: '#probe',
    });
    const { fonts } = await this.session.send('CSS.getPlatformFontsForNode', node);
    await probe.evaluate((element) => element.remove());
    return fonts.length > 0 && fonts.every(({ isCustomFont }) => isCustomFont);
  }
}

/** Runs in the page. */
async function layProbe({ text, font }) {
  const probe = Object.assign(document.createElement('p'), { id: 'probe', textContent: text });
  probe.style.fontFamily = font;
  document.body.append(probe);
  probe.getBoundingClientRect();
  await document.fonts.ready;
  probe.getBoundingClientRect();
  return probe;
}
