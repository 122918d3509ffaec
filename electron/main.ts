import path from 'node:path';
import { app, Menu, protocol, session } from 'electron';
import { APP_SCHEME, APP_URL, serveAppFile } from './appFiles.ts';
import { BUILT } from './built.ts';
import { takeCommandLine } from './commandLine.ts';
import type { Flags } from './flags.ts';
import { quitForGood } from './lifecycle/quit.ts';
import { claimFirstStart, hearSecondStarts } from './lifecycle/secondStart.ts';
import { lockContents, lockSession } from './lockdown.ts';
import { startLog } from './log/log.ts';
import { openWindow } from './window.ts';

async function start(flags: Flags): Promise<void> {
  const cafe = flags.isKiosk ? (await import('./kiosk/cafe.ts')).openCafe(flags) : null;
  lockSession(session.defaultSession);
  protocol.handle(
    APP_SCHEME,
    ({ url }) => cafe?.pictures.serve(url) ?? serveAppFile(path.join(BUILT, 'renderer'), url),
  );
  // On macOS, Quit and the editing shortcuts work only through a menu.
  const macMenu = Menu.buildFromTemplate([
    { role: 'appMenu' },
    { role: 'editMenu' },
    { role: 'windowMenu' },
  ]);
  Menu.setApplicationMenu(process.platform === 'darwin' ? macMenu : null);

  const url = pageUrl(flags);
  const window = openWindow(path.join(BUILT, 'electron', 'preload.cjs'), url, cafe?.kiosk ?? null);
  // It loads while Chromium starts its other processes, and before any event is heard.
  const { attendTo } = await import('./attend.ts');
  attendTo(window, url, cafe);
  cafe?.runIn(window);
  hearSecondStarts(window, flags);
}

/** The page learns the flags from its address, so that it need not wait for a call. */
function pageUrl({ isKiosk, language }: Flags): string {
  const url = new URL(APP_URL);
  if (isKiosk) url.searchParams.set('kiosk', '');
  if (language) url.searchParams.set('lang', language);
  return url.href;
}

const flags = takeCommandLine();
if (flags?.dataFolder) app.setPath('userData', flags.dataFolder);

if (flags && claimFirstStart(flags)) {
  startLog(app.getPath('userData'));
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true } },
  ]);
  // Without a usable GPU the game falls back to software WebGL. It only ever runs its own shaders.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.disableDomainBlockingFor3DAPIs();
  app.on('web-contents-created', (_event, contents) => lockContents(contents));
  app.on('window-all-closed', quitForGood);
  void app.whenReady().then(() => start(flags));
}
