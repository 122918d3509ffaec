import { readFileSync } from 'node:fs';
import path from 'node:path';
import { LANGUAGE_NAMES, type Language } from '../../../electron/languages.ts';
import { writeAtomically } from '../../../electron/storage/writeAtomically.ts';
import { BUILT_FONTS, ROOT } from '../paths.ts';
import { cutTo } from './cutting.ts';
import { type Face, slicesOf, TYPEFACES } from './typefaces.ts';

/** Han, Hangul and their punctuation begin here. The Latin typefaces have what comes before. */
const FIRST_CUT = '\u2e80';

/** Every face that is bundled. Where two of a family have a character, a browser takes the later. */
export async function bundledFaces(): Promise<Face[]> {
  const faces: Face[] = [];
  for (const typeface of TYPEFACES) {
    const slices = slicesOf(typeface);
    faces.push(...typeface.slices.flatMap((name) => slices.get(name) ?? []));
    if (typeface.cutFor)
      faces.push(
        ...(await cutTo(charactersOf(typeface.cutFor), [...slices.values()], BUILT_FONTS)),
      );
  }
  return faces;
}

/** Writes the style sheet that renderer/ui/fonts.css imports, and gives its path. */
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
  return [...characters].filter((character) => character >= FIRST_CUT).sort();
}
