import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Language } from '../../../electron/languages.ts';

/** Fontsource cuts each typeface into slices: one for an alphabet, or about a hundred for Han. */
export interface Typeface {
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
export interface Face {
  readonly family: string;
  readonly weight: string;
  readonly file: string;
  readonly range: string;
}

const LATIN = ['vietnamese', 'latin-ext', 'latin'];
const CYRILLIC = ['cyrillic-ext', 'cyrillic'];

export const TYPEFACES: readonly Typeface[] = [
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
export function slicesOf({ family, source, axes, weight }: Typeface): Map<string, Face> {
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
