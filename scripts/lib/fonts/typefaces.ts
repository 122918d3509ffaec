import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import subsetFont from 'subset-font';
import { LANGUAGE_NAMES, type Language } from '../../../electron/languages.ts';
import { writeAtomically } from '../../../electron/storage/writeAtomically.ts';
import { BUILT_FONTS, ROOT } from '../paths.ts';

/** Fontsource cuts each typeface into slices: one for an alphabet, or about a hundred for Han. */
interface Typeface {
  /** As renderer/widgets/fonts.css names it. */
  readonly family: string;
  readonly source: string;
  /** The end of its files' names, which says what can be varied. */
  readonly axes: 'wght' | 'soft' | '400';
  readonly weight: string;
  /** The slices that are bundled whole. */
  readonly slices: readonly string[];
  /** The language whose texts get font subsets of their own, so that they load no whole slice. */
  readonly subsetFor?: Language;
}

/** What one `@font-face` rule says. */
interface Face {
  readonly family: string;
  readonly weight: string;
  readonly file: string;
  readonly range: string;
}

const LATIN = ['vietnamese', 'latin-ext', 'latin'];
const CYRILLIC = ['cyrillic-ext', 'cyrillic'];

const TYPEFACES: readonly Typeface[] = [
  { ...variable('Nunito'), weight: '200 1000', slices: [...CYRILLIC, ...LATIN] },
  { ...variable('Fraunces'), axes: 'soft', weight: '100 900', slices: LATIN },
  { ...variable('Vollkorn'), weight: '400 900', slices: [...CYRILLIC, 'greek'] },
  // It is heavier than Nunito, and looks the same at this one weight.
  { ...variable('Rubik'), weight: '600', slices: ['hebrew'] },
  // Its only weight is black already, and must not be made bolder.
  {
    family: 'Suez One',
    source: '@fontsource/suez-one',
    axes: '400',
    weight: '900',
    slices: ['hebrew'],
  },
  {
    ...variable('Noto Sans SC'),
    weight: '700',
    slices: commonestSlices(119),
    subsetFor: 'zh-Hans',
  },
  {
    ...variable('Noto Sans TC'),
    weight: '700',
    slices: commonestSlices(123),
    subsetFor: 'zh-Hant',
  },
  { ...variable('Noto Sans KR'), weight: '700', slices: commonestSlices(119), subsetFor: 'ko' },
];

const { resolve } = createRequire(import.meta.url);

/** All its slices, by name. */
function slicesOf({ family, source, axes, weight }: Typeface): Map<string, Face> {
  const ranges: Record<string, string> = JSON.parse(
    readFileSync(resolve(`${source}/unicode.json`), 'utf8'),
  );
  const fileOf = (slice: string): string =>
    resolve(`${source}/files/${idOf(family)}-${slice.replace(/[[\]]/g, '')}-${axes}-normal.woff2`);
  return new Map(
    Object.entries(ranges).map(([slice, range]) => [
      slice,
      { family, weight, range, file: fileOf(slice) },
    ]),
  );
}

/** Whether a browser would look for a character in this face. */
export function rangeTestOf({ range }: Face): (character: string) => boolean {
  const spans = range
    .replaceAll('U+', '')
    .replaceAll(/[\da-f]+/gi, '\\u{$&}')
    .replaceAll(',', '');
  const pattern = new RegExp(`[${spans}]`, 'u');
  return (character) => pattern.test(character);
}

/** The last twenty numbered slices hold the commonest characters. They are for players' names. */
function commonestSlices(last: number): string[] {
  return Array.from({ length: 20 }, (_, index) => `[${last - index}]`);
}

function variable(family: string): Pick<Typeface, 'family' | 'source' | 'axes'> {
  return { family, source: `@fontsource-variable/${idOf(family)}`, axes: 'wght' };
}

function idOf(family: string): string {
  return family.toLowerCase().replaceAll(' ', '-');
}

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
