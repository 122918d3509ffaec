import { BrowserWindow, type Session, type WebContents } from 'electron';
import { isAppUrl } from './appFiles.ts';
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
    if (!kiosk?.isSetUp) toggleFullScreen(window);
  });
  void window.loadURL(url);
  return window;
}

export function toggleFullScreen(window: BrowserWindow): void {
  window.setFullScreen(!window.isFullScreen());
}

/** The page needs no permission but pointer lock, and no network: phones talk to another process. */
export function restrictSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, respond, { requestingUrl }) =>
    respond(isAllowed(permission, requestingUrl)),
  );
  session.setPermissionCheckHandler((_contents, permission, _origin, { requestingUrl }) =>
    isAllowed(permission, requestingUrl),
  );
  session.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !isAppUrl(url) }));
  session.on('will-download', (event) => event.preventDefault());
  // The spelling checker would fetch its dictionaries.
  session.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') session.setSpellCheckerLanguages([]);
}

function isAllowed(permission: string, url = ''): boolean {
  return permission === 'pointerLock' && isAppUrl(url);
}

export function restrictNavigation(contents: WebContents): void {
  contents.on('will-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
