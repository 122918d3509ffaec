import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import base from '../../assets/locales/en.json' with { type: 'json' };
import access from '../../assets/locales/parts/access.json' with { type: 'json' };
import free from '../../assets/locales/parts/free.json' with { type: 'json' };
import learn from '../../assets/locales/parts/learn.json' with { type: 'json' };
import { launch } from '../platform/launch.ts';

const en = { ...base, ...access, ...free, ...learn };

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export async function startTranslations(): Promise<void> {
  await i18next.use(initReactI18next).init({
    lng: launch.language ?? 'en',
    fallbackLng: 'en',
    resources: { en: { translation: en } },
    // React writes every string as text, so escaping here would show as entities.
    // Its cache would keep a formatter for every serve time ever shown.
    cacheInBuiltFormats: false,
    interpolation: { escapeValue: false },
  });
}
