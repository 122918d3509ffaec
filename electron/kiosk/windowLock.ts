import { app, type BrowserWindow, Menu, screen } from 'electron';

/** Not every window manager says what it has done to a window. */
const PATROL_MS = 500;
/** Then no more, or a window manager that never gives the whole screen would have it flicker for ever. */
const REFILL_AFTER_PATROLS = [2, 8, 30];

/** Makes the window fill the screen, in front, until the app is told to quit. */
export function lockWindow(window: BrowserWindow): void {
  // Electron's shortcuts all belong to a menu. macOS must have one, so there it is empty.
  Menu.setApplicationMenu(process.platform === 'darwin' ? new Menu() : null);
  window.webContents.setIgnoreMenuShortcuts(true);
  window.on('system-context-menu', (event) => event.preventDefault());
  window.setMinimizable(false);
  window.setKiosk(true);

  let patrolsShrunk = 0;
  const patrol = setInterval(() => {
    patrolsShrunk = hasShrunk(window) ? patrolsShrunk + 1 : 0;
    if (REFILL_AFTER_PATROLS.includes(patrolsShrunk)) window.setFullScreen(false);
    keepInFront(window);
  }, PATROL_MS);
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

/** When an X11 window manager ends full screen, Electron may go on believing in it. */
function hasShrunk(window: BrowserWindow): boolean {
  if (process.platform !== 'linux') return false;
  const bounds = window.getBounds();
  const { size } = screen.getDisplayMatching(bounds);
  // A scaled display may round the two differently.
  return size.width - bounds.width > 1 || size.height - bounds.height > 1;
}
