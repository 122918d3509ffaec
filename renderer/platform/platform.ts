import type { Bridge } from '../../electron/bridge.ts';

/** What differs between the desktop app and the same build in a browser. */
export interface Platform {
  toggleFullScreen(): Promise<void>;
  /** Null in a browser, where a page cannot close itself. */
  readonly quit: (() => Promise<void>) | null;
}

function desktop({ call }: Bridge): Platform {
  return {
    toggleFullScreen: () => call('toggleFullScreen'),
    quit: () => call('quit'),
  };
}

const browser: Platform = {
  toggleFullScreen: () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  quit: null,
};

export const platform: Platform = window.desktop ? desktop(window.desktop) : browser;
