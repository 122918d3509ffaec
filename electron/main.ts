import path from 'node:path';
import { app, Menu, protocol, session } from 'electron';
import { z } from 'zod';
import { APP_SCHEME, APP_URL, serveAppFile } from './appFiles.ts';
import { takeCommandLine } from './commandLine.ts';
import type { Flags } from './flags.ts';
import { openGate } from './gate.ts';
import { kioskAnswers } from './kiosk/answers.ts';
import { Kiosk } from './kiosk/kiosk.ts';
import { runKiosk } from './kiosk/runKiosk.ts';
import { quitForGood } from './lifecycle/quit.ts';
import { takeSetPin } from './lifecycle/restarts.ts';
import { claimFirstStart, hearSecondStarts } from './lifecycle/secondStart.ts';
import { lockContents, lockSession } from './lockdown.ts';
import { startLog } from './log/log.ts';
import { MiceSupervisor } from './mice/supervisor.ts';
import { CafePictures } from './pictures/cafePictures.ts';
import { watchOver } from './recovery/watchdog.ts';
import { storageAnswers } from './storage/answers.ts';
import { openWindow, windowAnswers } from './window.ts';

const built = path.join(app.getAppPath(), 'dist');

function start(flags: Flags): void {
  const folder = app.getPath('userData');
  const kiosk = flags.isKiosk ? new Kiosk(folder, { setsPin: takeSetPin(flags) }) : null;
  const pictures = kiosk && new CafePictures(folder, kiosk);
  lockSession(session.defaultSession);
  protocol.handle(
    APP_SCHEME,
    ({ url }) => pictures?.serve(url) ?? serveAppFile(path.join(built, 'renderer'), url),
  );
  // On macOS, Quit and the editing shortcuts work only through a menu.
  const macMenu = Menu.buildFromTemplate([
    { role: 'appMenu' },
    { role: 'editMenu' },
    { role: 'windowMenu' },
  ]);
  Menu.setApplicationMenu(process.platform === 'darwin' ? macMenu : null);

  const url = pageUrl(flags);
  const window = openWindow(path.join(built, 'electron', 'preload.cjs'), url, kiosk);
  const mice = new MiceSupervisor(path.join(built, 'electron', 'reader.cjs'), window.webContents);
  openGate(window, {
    ...storageAnswers(folder),
    ...watchOver(window, url),
    ...pictures?.answers,
    ...(kiosk && kioskAnswers(kiosk)),
    ...windowAnswers(window, kiosk),
    startMouseReader: { takes: z.tuple([]), run: () => mice.start() },
    stopMouseReader: { takes: z.tuple([]), run: () => mice.stop() },
  });
  if (kiosk) runKiosk(kiosk, window, flags);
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
