// The command line and the page both import this file, so it uses neither Node nor the DOM.

/** One for each file in assets/locales, under its own name. */
export const LANGUAGE_NAMES = {
  en: 'English',
  cs: 'Čeština',
  ru: 'Русский',
  he: 'עברית',
  ko: '한국어',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** Takes any spelling of a language tag or a POSIX locale: `EN`, `iw`, `zh-HK`, `cs_CZ.UTF-8`. */
export function languageFor(tag: string): Language | null {
  const wanted = writtenForm(tag.replace(/[.@].*/, '').replaceAll('_', '-'));
  return LANGUAGES.find((language) => writtenForm(language) === wanted) ?? null;
}

/** The first of these languages that the game has. */
export function firstLanguageOf(tags: readonly (string | null)[]): Language | null {
  return tags.map((tag) => (tag ? languageFor(tag) : null)).find(Boolean) ?? null;
}

/** A language with its script, which for Chinese is usually implied by the region. */
function writtenForm(tag: string): string | null {
  try {
    const locale = new Intl.Locale(tag);
    return locale.language === 'zh' ? `zh-${locale.maximize().script}` : locale.language;
  } catch {
    return null;
  }
}
