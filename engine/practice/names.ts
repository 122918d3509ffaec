/** Characters that draw nothing. Unicode does not count the blank Braille cell among them. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/gu;

/** Nothing of it would be seen on the screen. */
export function looksBlank(name: string): boolean {
  return plain(name) === '';
}

/** People would take the two for the same name, however they were typed. */
export function looksAlike(name: string, other: string): boolean {
  return plain(name) === plain(other);
}

function plain(name: string): string {
  return onOneLine(name.normalize('NFKC').replace(INVISIBLE, '')).toLowerCase();
}

/** A letter keeps its accents, and an emoji is one. */
export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** With single spaces and none at its ends, however it was typed or pasted. */
export function onOneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
