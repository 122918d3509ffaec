import { app, type BrowserWindow, Menu, screen } from 'electron';

/** The window is polled, because not every window manager reports what it has done to it. */
const CHECK_MS = 500;
/** Only three tries, or a window that is never given the whole screen would flicker for ever. */
const RESIZE_AFTER_CHECKS = [2, 8, 30];

/** Makes the window fill the screen, in front, until the app is told to quit. */
export function lockWindow(window: BrowserWindow): void {
  // Electron's shortcuts all belong to a menu. macOS must have one, so there it is empty.
  Menu.setApplicationMenu(process.platform === 'darwin' ? new Menu() : null);
  window.webContents.setIgnoreMenuShortcuts(true);
  window.on('system-context-menu', (event) => event.preventDefault());
  window.setMinimizable(false);
  window.setKiosk(true);

  let checksWhileShrunk = 0;
  const checks = setInterval(() => {
    checksWhileShrunk = hasShrunk(window) ? checksWhileShrunk + 1 : 0;
    if (RESIZE_AFTER_CHECKS.includes(checksWhileShrunk)) window.setFullScreen(false);
    keepInFront(window);
  }, CHECK_MS);
  const refuse = (event: Electron.Event): void => event.preventDefault();
  window.on('close', refuse);
  window.once('closed', () => clearInterval(checks));
  // The operator's Quit, SIGTERM and logging out come this way, and a request to close does not.
  app.once('before-quit', () => {
    clearInterval(checks);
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

/** When an X11 window manager ends full screen, `isFullScreen` may still be true. */
function hasShrunk(window: BrowserWindow): boolean {
  if (process.platform !== 'linux') return false;
  const bounds = window.getBounds();
  const { size } = screen.getDisplayMatching(bounds);
  // A scaled display may round the two differently.
  return size.width - bounds.width > 1 || size.height - bounds.height > 1;
}
