import he from '../../../assets/locales/he.json' with { type: 'json' };

const wordsOf = (text: string) => text.match(/[a-z]{3,}/gi) ?? [];

/** A key in place of its text, a gap that was not filled, or i18next's complaint. */
const UNTRANSLATED = /^(?!kiosk\.json)[a-z]\w+(\.[\w-]+)+$|\{\{|undefined|NaN|instead of string/;
/** What `isolated` has wrapped was typed by somebody, or comes from the system. */
const ISOLATED = /\u2068.*\u2069/g;

const textsIn = (value): string[] =>
  typeof value === 'string' ? [value] : Object.values(value).flatMap(textsIn);
/** Such as the game's name. Any other Latin word among Hebrew has not gone through a locale. */
const LATIN_IN_HEBREW = new Set(textsIn(he).flatMap(wordsOf));

export function translationFaultOf(text: string, language: string) {
  if (UNTRANSLATED.test(text)) return 'is a missing key';
  if (language !== 'he') return null;
  const isEnglish = wordsOf(text.replace(ISOLATED, '')).some((word) => !LATIN_IN_HEBREW.has(word));
  return isEnglish ? 'is not translated' : null;
}
