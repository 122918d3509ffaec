import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import en from '../../assets/locales/en.json' with { type: 'json' };
import { languageNow, watchLanguage } from '../store/language.ts';
import { isolated } from './language/isolated.ts';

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

/** Call it once the preferences are loaded. From then on, the texts follow the language. */
export async function startTranslations(): Promise<void> {
  let wanted = languageNow();
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
    document.documentElement.dir = i18next.dir(language);
  });
  await i18next
    .use(loader)
    .use(initReactI18next)
    .init({
      lng: wanted,
      fallbackLng: 'en',
      load: 'currentOnly',
      resources: { en: { translation: en } },
      partialBundledLanguages: true,
      initAsync: false,
      // Its cache would keep a formatter for every serve time ever shown.
      cacheInBuiltFormats: false,
      // React writes every string as text, so the direction is all that a value could leak.
      interpolation: { escape: (value) => isolated(value, i18next.dir()) },
      // The old language stays on show while the new one loads.
      react: { useSuspense: false },
    });
  watchLanguage(() => {
    if (wanted === languageNow()) return;
    wanted = languageNow();
    void i18next.changeLanguage(wanted);
  });
}
