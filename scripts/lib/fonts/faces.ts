import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import subsetFont from 'subset-font';
import { LANGUAGE_NAMES, type Language } from '../../../electron/languages.ts';
import { writeAtomically } from '../../../electron/storage/writeAtomically.ts';
import { BUILT_FONTS, ROOT } from '../paths.ts';
import { type Face, rangeTestOf, slicesOf, TYPEFACES } from './typefaces.ts';

/** Han, Hangul and their punctuation begin here. The Latin typefaces have what comes before. */
const FIRST_CJK = '\u2e80';

/** Every face that is bundled. Where two of a family have a character, a browser takes the later. */
export async function bundledFaces(): Promise<Face[]> {
  const faces: Face[] = [];
  for (const typeface of TYPEFACES) {
    const slices = slicesOf(typeface);
    faces.push(...typeface.slices.flatMap((name) => slices.get(name) ?? []));
    if (typeface.subsetFor)
      faces.push(
        ...(await subsets(charactersOf(typeface.subsetFor), [...slices.values()], BUILT_FONTS)),
      );
  }
  return faces;
}

/** Writes the style sheet that renderer/widgets/fonts.css imports, and returns its path. */
export async function writeFontFaces(): Promise<string> {
  const sheet = path.join(BUILT_FONTS, 'font-faces.css');
  writeAtomically(sheet, (await bundledFaces()).map(ruleOf).join('\n'));
  return sheet;
}

/** A file from the disk comes at once, so text waits for it and is never drawn as boxes first. */
function ruleOf({ family, weight, file, range }: Face): string {
  return `@font-face {
  font-family: "${family}";
  font-weight: ${weight};
  font-display: block;
  src: url("./${path.relative(BUILT_FONTS, file).replaceAll(path.sep, '/')}");
  unicode-range: ${range};
}`;
}

function charactersOf(language: Language): string[] {
  const texts = readFileSync(path.join(ROOT, 'assets', 'locales', `${language}.json`), 'utf8');
  const characters = new Set(LANGUAGE_NAMES[language] + texts);
  return [...characters].filter((character) => character >= FIRST_CJK).sort();
}

/**
 * Reduces the slices to these characters, at one weight. Each file is named by a hash of its source
 * and its characters, so a later build reuses it unless either has changed.
 */
async function subsets(
  characters: readonly string[],
  slices: readonly Face[],
  folder: string,
): Promise<Face[]> {
  const faces: Face[] = [];
  for (const slice of slices) {
    const kept = characters.filter(rangeTestOf(slice));
    if (kept.length === 0) continue;
    const whole = readFileSync(slice.file);
    const hash = createHash('sha256')
      .update(whole)
      .update(slice.weight + kept)
      .digest('hex');
    const file = path.join(folder, `cut-${hash.slice(0, 12)}.woff2`);
    if (!existsSync(file)) {
      const variationAxes = { wght: Number(slice.weight) };
      writeAtomically(file, await subsetFont(whole, kept.join(''), { variationAxes }));
    }
    const range = kept.map((character) => `U+${character.codePointAt(0)?.toString(16)}`).join();
    faces.push({ ...slice, file, range });
  }
  return faces;
}
