import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Preferences } from '../../../engine/formats/preferences.ts';
import { firstLanguageOf, type Language } from '../../platform/languages.ts';
import { derive, type Store } from '../../platform/store.ts';
import type { Services } from '../services.ts';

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
