import { create } from 'zustand';
import {
  DEFAULT_PREFERENCES,
  PREFERENCES_FORMAT,
  type Preferences,
  type Setup,
} from '../../engine/formats/preferences.ts';
import { Saved } from './saved.ts';

const saved = new Saved('settings', PREFERENCES_FORMAT);

export const usePreferences = create<{ readonly preferences: Preferences }>(() => ({
  preferences: DEFAULT_PREFERENCES,
}));

/** Where this is never called, as in a kiosk, changes stay in memory. */
export async function loadPreferences(): Promise<void> {
  const preferences = await saved.load();
  if (preferences) usePreferences.setState({ preferences });
}

export function changePreferences(change: Partial<Preferences>): void {
  const preferences = { ...usePreferences.getState().preferences, ...change };
  usePreferences.setState({ preferences });
  saved.save(preferences);
}

export function changeSetup(changes: Partial<Setup>): void {
  changePreferences({ setup: { ...usePreferences.getState().preferences.setup, ...changes } });
}
