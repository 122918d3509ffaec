import { BrowserWindow } from 'electron';
import type { Kiosk } from './kiosk/kiosk.ts';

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

export function toggleFullScreen(window: BrowserWindow): void {
  window.setFullScreen(!window.isFullScreen());
}

export function hasOpened(kiosk: Kiosk | null): boolean {
  return kiosk !== null && !kiosk.state.needsPin;
}
