import { create } from 'zustand';
import {
  DEFAULT_PREFERENCES,
  type Preferences,
  readPreferences,
  type Setup,
  writePreferences,
} from '../../engine/formats/preferences.ts';
import { platform } from '../platform/platform.ts';

export interface StorageTrouble {
  readonly kind: 'damaged' | 'newer' | 'unreadable' | 'unsaved';
  readonly cause?: string;
}

interface PreferencesState {
  readonly preferences: Preferences;
  /** False while saving would overwrite something that could not be read. */
  readonly maySave: boolean;
  readonly trouble: StorageTrouble | null;
}

export const usePreferences = create<PreferencesState>(() => ({
  preferences: DEFAULT_PREFERENCES,
  maySave: false,
  trouble: null,
}));

export async function loadPreferences(): Promise<void> {
  try {
    usePreferences.setState(await load());
  } catch (error) {
    usePreferences.setState({ trouble: { kind: 'unreadable', cause: causeOf(error) } });
  }
}

async function load(): Promise<Partial<PreferencesState>> {
  const text = await platform.readSettings();
  if (text === null) return { maySave: true };
  const reading = readPreferences(text);
  switch (reading.status) {
    case 'read':
      return { preferences: reading.preferences, maySave: true };
    case 'newer':
      return { trouble: { kind: 'newer' } };
    case 'damaged':
      await platform.setSettingsAside();
      return { maySave: true, trouble: { kind: 'damaged', cause: reading.cause } };
  }
}

export function changePreferences(change: Partial<Preferences>): void {
  const { preferences, maySave } = usePreferences.getState();
  const changed = { ...preferences, ...change };
  usePreferences.setState({ preferences: changed });
  if (!maySave) return;
  platform.writeSettings(writePreferences(changed)).catch((error: unknown) => {
    usePreferences.setState({ trouble: { kind: 'unsaved', cause: causeOf(error) } });
  });
}

export function changeSetup(changes: Partial<Setup>): void {
  changePreferences({ setup: { ...usePreferences.getState().preferences.setup, ...changes } });
}

export function dismissTrouble(): void {
  usePreferences.setState({ trouble: null });
}

/** Electron puts its own words before an error from the main process. */
function causeOf(error: unknown): string {
  return String(error).split('Error: ').at(-1) ?? '';
}
