import { BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Answers } from './answers.ts';
import type { WindowCalls } from './bridge.ts';
import type { Kiosk } from './kiosk/kiosk.ts';
import { quitForGood } from './lifecycle/quit.ts';

export function openWindow(preload: string, url: string, kiosk: Kiosk | null): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Crease Café',
    width: 1280,
    height: 720,
    minWidth: 960,
    minHeight: 540,
    useContentSize: true,
    backgroundColor: '#8a5a33',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      disableDialogs: true,
      devTools: !kiosk,
    },
  });

  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown' || input.key !== 'F11' || input.isAutoRepeat) return;
    event.preventDefault();
    if (!hasOpened(kiosk)) toggleFullScreen(window);
  });
  void window.loadURL(url);
  return window;
}

export function windowAnswers(window: BrowserWindow, kiosk: Kiosk | null): Answers<WindowCalls> {
  return {
    toggleFullScreen: {
      takes: z.tuple([]),
      run: () => {
        if (hasOpened(kiosk)) throw new Error('A kiosk stays full screen');
        toggleFullScreen(window);
      },
    },
    quit: {
      takes: z.tuple([]),
      run: () => {
        kiosk?.requireOwner();
        quitForGood();
      },
    },
  };
}

function toggleFullScreen(window: BrowserWindow): void {
  window.setFullScreen(!window.isFullScreen());
}

function hasOpened(kiosk: Kiosk | null): boolean {
  return kiosk !== null && !kiosk.state.needsPin;
}
