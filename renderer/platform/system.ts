import { createStore } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import type { Bridge } from './shell.ts';
import type { Store } from './store.ts';

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

/** Longer than a player sits and thinks. */
const SCREEN_ON_MS = 3 * 60_000;

/** What the operating system says of the window, and of its user's wishes. */
export interface SystemState {
  readonly width: number;
  readonly height: number;
  readonly isHidden: boolean;
  readonly languages: readonly string[];
  readonly wantsLessMotion: boolean;
  readonly wantsMoreContrast: boolean;
  /** What the keyboard's layout writes with each key, by its code. Only Chromium tells. */
  readonly keyLabels: Readonly<Record<string, string | undefined>>;
}

export interface WindowControls {
  /** Puts a CSV file among the downloads, and says under what name. */
  exportTable(name: string, text: string): Promise<string>;
  toggleFullScreen(): Promise<void>;
  /** Holds the screen saver off for a few minutes, since no system counts a pad as use. */
  notePadUse(): Promise<void>;
  /** Null in a browser, where a page cannot close itself. */
  readonly quit: (() => Promise<void>) | null;
}

export function watchSystem(): Store<SystemState> {
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const moreContrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const read = (): Omit<SystemState, 'keyLabels'> => ({
    width: window.innerWidth,
    height: window.innerHeight,
    isHidden: document.hidden,
    languages: navigator.languages,
    wantsLessMotion: lessMotion.matches,
    wantsMoreContrast: moreContrast.matches,
  });
  const system = createStore<SystemState>(() => ({ ...read(), keyLabels: {} }));
  const update = (): void => system.setState(read());
  window.addEventListener('resize', update);
  window.addEventListener('languagechange', update);
  document.addEventListener('visibilitychange', update);
  lessMotion.addEventListener('change', update);
  moreContrast.addEventListener('change', update);
  const readLayout = async (): Promise<void> => {
    // It is refused to a page in another site's frame.
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    const keyLabels = Object.fromEntries(layout ?? []);
    if (!shallow(keyLabels, system.getState().keyLabels)) system.setState({ keyLabels });
  };
  // No event tells of a new layout, but it is chosen by keys or in another window.
  for (const type of ['focus', 'keyup'])
    window.addEventListener(type, readLayout, { capture: type === 'keyup' });
  void readLayout();
  return system;
}

export function windowControls(shell: Bridge | undefined): WindowControls {
  if (shell)
    return {
      toggleFullScreen: () => shell.call('toggleFullScreen'),
      notePadUse: () => shell.call('notePadUse'),
      quit: () => shell.call('quit'),
      exportTable: (name, text) => shell.call('exportTable', name, text),
    };
  return {
    toggleFullScreen: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    notePadUse: keepScreenOn,
    quit: null,
    exportTable: download,
  };
}

async function keepScreenOn(): Promise<void> {
  // A browser refuses it for a hidden page, or to save its battery.
  const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
  setTimeout(() => lock?.release(), SCREEN_ON_MS);
}

async function download(name: string, text: string): Promise<string> {
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return name;
}
