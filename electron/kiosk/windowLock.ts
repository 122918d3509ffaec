import { app, type BrowserWindow, Menu } from 'electron';

/** Not every window manager says what it has done to a window. */
const PATROL_MS = 500;

/** Makes the window fill the screen, in front, until the app is told to quit. */
export function lockWindow(window: BrowserWindow): void {
  // Electron's shortcuts all belong to a menu. macOS must have one, so there it is empty.
  Menu.setApplicationMenu(process.platform === 'darwin' ? new Menu() : null);
  window.webContents.setIgnoreMenuShortcuts(true);
  window.on('system-context-menu', (event) => event.preventDefault());
  window.setMinimizable(false);
  window.setKiosk(true);

  const patrol = setInterval(() => keepInFront(window), PATROL_MS);
  const refuse = (event: Electron.Event): void => event.preventDefault();
  window.on('close', refuse);
  window.once('closed', () => clearInterval(patrol));
  // The operator's Quit, SIGTERM and logging out come this way, and a request to close does not.
  app.once('before-quit', () => {
    clearInterval(patrol);
    window.off('close', refuse);
  });
}

function keepInFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  if (!window.isVisible()) window.show();
  if (!window.isFullScreen()) window.setFullScreen(true);
  if (!window.isAlwaysOnTop()) window.setAlwaysOnTop(true, 'screen-saver');
  // On macOS a full-screen window is a workspace of its own, and Windows has no such setting.
  if (process.platform === 'linux' && !window.isVisibleOnAllWorkspaces()) {
    window.setVisibleOnAllWorkspaces(true);
  }
  if (!window.isFocused()) window.focus();
}
