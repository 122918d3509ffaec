import type { Bridge } from '../../electron/bridge.ts';

/** What differs between the desktop app and the same build in a browser. */
export interface Platform {
  readSettings(): Promise<string | null>;
  writeSettings(text: string): Promise<void>;
  setSettingsAside(): Promise<void>;
  toggleFullScreen(): Promise<void>;
  /** Null in a browser, where a page cannot close itself. */
  readonly quit: (() => Promise<void>) | null;
}

const SETTINGS_KEY = 'crease-cafe/settings';

function desktop({ call }: Bridge): Platform {
  return {
    readSettings: () => call('readSettings'),
    writeSettings: (text) => call('writeSettings', text),
    setSettingsAside: () => call('setSettingsAside'),
    toggleFullScreen: () => call('toggleFullScreen'),
    quit: () => call('quit'),
  };
}

const browser: Platform = {
  readSettings: async () => localStorage.getItem(SETTINGS_KEY),
  writeSettings: async (text) => localStorage.setItem(SETTINGS_KEY, text),
  setSettingsAside: async () => {
    const asideAs = `${SETTINGS_KEY}.damaged-${Date.now()}`;
    localStorage.setItem(asideAs, localStorage.getItem(SETTINGS_KEY) ?? '');
    localStorage.removeItem(SETTINGS_KEY);
  },
  toggleFullScreen: () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  quit: null,
};

export const platform: Platform = window.desktop ? desktop(window.desktop) : browser;
