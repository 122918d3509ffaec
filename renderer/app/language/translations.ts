import { type BackendModule, createInstance, type i18n, type ResourceKey } from 'i18next';
import en from '../../../assets/locales/en.json' with { type: 'json' };
import type { Language } from '../../platform/languages.ts';
import type { Store } from '../../platform/store.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** English is always there, to fall back on. Each of the others is loaded when it is first used. */
const TRANSLATIONS = import.meta.glob<ResourceKey>(
  ['../../../assets/locales/*.json', '!**/en.json'],
  {
    import: 'default',
  },
);

const loader: BackendModule = {
  type: 'backend',
  init: () => {},
  read: (language, _namespace, done) =>
    TRANSLATIONS[`../../../assets/locales/${language}.json`]().then(
      (texts) => done(null, texts),
      (error) => done(error, null),
    ),
};

/** Resolves when the texts of the language are there. From then on, they follow it. */
export async function loadTranslations(language: Store<Language>): Promise<i18n> {
  const translations: i18n = createInstance().use(loader);
  await translations.init({
    lng: language.getState(),
    fallbackLng: 'en',
    load: 'currentOnly',
    resources: { en: { translation: en } },
    partialBundledLanguages: true,
    initAsync: false,
    // Its cache would keep a formatter for every serve time ever shown.
    cacheInBuiltFormats: false,
    // React writes every string as text, so the direction is all that a value could leak.
    interpolation: { escape: (value) => isolated(value, translations.dir()) },
    // The old language stays on show while the new one loads.
    react: { useSuspense: false },
  });
  language.subscribe((wanted) => void translations.changeLanguage(wanted));
  return translations;
}

const LETTER = /\p{L}/u;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Bidi_Control}]/u;
const [FIRST_STRONG_ISOLATE, POP_ISOLATE] = ['\u2068', '\u2069'];

/**
 * What `<bdi>` does, for a value within a sentence: a name that runs the other way keeps its own
 * order, and leaves the sentence's alone. Numbers are left out, so that "2/5" stays one run.
 */
export function isolated(value: string, sentence: 'ltr' | 'rtl'): string {
  const mayClash = sentence === 'rtl' || RIGHT_TO_LEFT.test(value);
  return mayClash && LETTER.test(value) ? FIRST_STRONG_ISOLATE + value + POP_ISOLATE : value;
}
