import { type BackendModule, createInstance, type i18n, type ResourceKey } from 'i18next';
import { createStore, type StoreApi } from 'zustand/vanilla';
import en from '../../assets/locales/en.json' with { type: 'json' };
import type { Preferences } from '../../engine/formats/preferences.ts';
import { firstLanguageOf, type Language } from '../platform/languages.ts';
import { derive, type Store } from '../platform/store.ts';
import type { Services } from './services.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** English is always there, to fall back on. Each of the others is loaded when it is first used. */
const TRANSLATIONS = import.meta.glob<ResourceKey>(['../../assets/locales/*.json', '!**/en.json'], {
  import: 'default',
});

const loader: BackendModule = {
  type: 'backend',
  init: () => {},
  read: (language, _namespace, done) =>
    TRANSLATIONS[`../../assets/locales/${language}.json`]().then(
      (texts) => done(null, texts),
      (error) => done(error, null),
    ),
};

/** Resolves when the texts of the language are there. From then on, they follow it. */
export async function loadTranslations(language: Store<Language>): Promise<i18n> {
  const translations: i18n = createInstance().use(loader);
  // Working it out for every value would take longer than the rest of a translation.
  let direction: 'ltr' | 'rtl' = 'ltr';
  translations.on('languageChanged', () => {
    direction = translations.dir();
  });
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
    interpolation: { escape: (value) => isolated(value, direction) },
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

interface LanguageSources extends Pick<Services, 'system' | 'launchLanguage'> {
  readonly preferences: Store<Preferences>;
  changePreferences(changes: Partial<Preferences>): void;
}

/** Which language the game speaks: the command line's, or the chosen one, or the system's. */
export class LanguageChoice {
  /** Null where the game follows the system. */
  readonly chosen: Store<Language | null>;
  readonly system: Store<Language>;
  readonly current: Store<Language>;
  /** From `--lang`. It outranks the saved choice until the player makes a new one. */
  private readonly flag: StoreApi<string | null>;

  constructor(private readonly sources: LanguageSources) {
    const { launchLanguage, preferences, system } = sources;
    this.flag = createStore(() => launchLanguage);
    this.chosen = derive((get) => firstLanguageOf([get(this.flag), get(preferences).language]));
    this.system = derive((get) => firstLanguageOf(get(system).languages) ?? 'en');
    this.current = derive((get) => get(this.chosen) ?? get(this.system));
  }

  choose(language: Language | null): void {
    this.sources.changePreferences({ language });
    this.flag.setState(null);
  }
}
