import { create } from 'zustand';
import { firstLanguageOf, type Language } from '../platform/languages.ts';
import { launch } from '../platform/launch.ts';
import { changePreferences, usePreferences } from './preferences.ts';

interface LanguageState {
  /** By `--lang`, or by a choice made since. It outranks the saved choice. */
  readonly asked: string | null;
  readonly system: Language;
}

export const useLanguage = create<LanguageState>(() => ({
  asked: launch.language,
  system: systemLanguage(),
}));

window.addEventListener('languagechange', () => useLanguage.setState({ system: systemLanguage() }));

/** Null where the game follows the system. */
export function chosenLanguage(): Language | null {
  const { language: saved } = usePreferences.getState().preferences;
  return firstLanguageOf([useLanguage.getState().asked, saved]);
}

export function languageNow(): Language {
  return chosenLanguage() ?? useLanguage.getState().system;
}

/** Calls back whenever either of the two above may have changed. */
export function watchLanguage(listener: () => void): () => void {
  const stops = [useLanguage.subscribe(listener), usePreferences.subscribe(listener)];
  return () => {
    for (const stop of stops) stop();
  };
}

export function chooseLanguage(language: Language | null): void {
  useLanguage.setState({ asked: language });
  // A kiosk's visitors choose for their visit alone.
  if (!launch.isKiosk) changePreferences({ language });
}

/** Takes a kiosk back to its own language. */
export function forgetLanguage(): void {
  useLanguage.setState({ asked: launch.language });
}

function systemLanguage(): Language {
  return firstLanguageOf(navigator.languages) ?? 'en';
}
