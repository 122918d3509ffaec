import { lettersOf } from '../../../../engine/practice/names.ts';

/** Of a café or a dish, in code points, as the settings file counts. */
const LONGEST_NAME = 60;

const NUMBERING = /^\d{1,3}(?!\d)[\s._)-]*(?=[^\s._)-])/;
/** Where extensions are hidden, people end up with "soup.jpg.jpg". */
const EXTENSION = /(\.(png|jpe?g))?\.\w+$/i;
const LOGO_FILE = /^logo(?!\p{L})/iu;

/** A logo is often kept with the dishes, and is not one of them. */
export function dishFilesOf(files: readonly string[]): string[] {
  return files.filter((file) => !LOGO_FILE.test(file));
}

/**
 * "03_carrot-cake.JPG" is "Carrot cake". A number stays, as in "7 Up", unless most of the folder's
 * files begin with one.
 */
export function dishNameOf(file: string, folder: readonly string[]): string {
  const stem = file.normalize().replace(EXTENSION, '');
  const numbered = folder.filter((other) => NUMBERING.test(other)).length;
  const isNumbered = numbered > Math.max(1, folder.length / 2);
  const unnumbered = isNumbered ? stem.replace(NUMBERING, '') : stem;
  const words = unnumbered.replace(unnumbered.includes(' ') ? /_/g : /[_-]/g, ' ').trim();
  return tidied(words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()) || stem);
}

/** On one line, with single spaces, and no longer than a name may be. */
export function tidied(name: string): string {
  return shortened(name.replace(/[\s\p{Cc}]+/gu, ' ').trim()).trimEnd();
}

/** Never cuts a letter from its accents, or an emoji in two. */
export function shortened(name: string): string {
  let kept = '';
  for (const letter of lettersOf(name)) {
    if ([...(kept + letter)].length > LONGEST_NAME) break;
    kept += letter;
  }
  return kept;
}
