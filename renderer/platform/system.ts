import { createStore } from 'zustand';
import type { Bridge } from './shell.ts';
import type { Store } from './store.ts';

/** What the operating system says of the window, and of its user's wishes. */
export interface SystemState {
  readonly width: number;
  readonly height: number;
  readonly isHidden: boolean;
  readonly languages: readonly string[];
  readonly wantsLessMotion: boolean;
  readonly wantsMoreContrast: boolean;
}

export interface WindowControls {
  toggleFullScreen(): Promise<void>;
  /** Null in a browser, where a page cannot close itself. */
  readonly quit: (() => Promise<void>) | null;
}

/**
 * While the game draws the cursors it holds the system's pointer, so that no click reaches the
 * desktop. The system itself gives the pointer back on Esc, on losing focus, and when the game ends
 * in any way.
 */
export interface PointerLock {
  isHeld(): boolean;
  /** Works only soon after a click or a key. A refusal leaves it free, as `isHeld` then says. */
  hold(): void;
  free(): void;
  onChange(listener: () => void): void;
}

export const POINTER_LOCK: PointerLock = {
  isHeld: () => document.pointerLockElement !== null,
  hold: () => void Promise.resolve(document.body.requestPointerLock()).catch(() => {}),
  free: () => document.exitPointerLock(),
  onChange: (listener) => document.addEventListener('pointerlockchange', listener),
};

export function watchSystem(): Store<SystemState> {
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const moreContrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const read = (): SystemState => ({
    width: window.innerWidth,
    height: window.innerHeight,
    isHidden: document.hidden,
    languages: navigator.languages,
    wantsLessMotion: lessMotion.matches,
    wantsMoreContrast: moreContrast.matches,
  });
  const system = createStore(read);
  const update = (): void => system.setState(read());
  window.addEventListener('resize', update);
  window.addEventListener('languagechange', update);
  document.addEventListener('visibilitychange', update);
  lessMotion.addEventListener('change', update);
  moreContrast.addEventListener('change', update);
  return system;
}

export function windowControls(shell: Bridge | undefined): WindowControls {
  if (shell)
    return {
      toggleFullScreen: () => shell.call('toggleFullScreen'),
      quit: () => shell.call('quit'),
    };
  return {
    toggleFullScreen: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    quit: null,
  };
}
