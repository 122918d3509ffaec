import path from 'node:path';
import { app, Menu, protocol, session } from 'electron';
import { APP_SCHEME, serveAppFile } from './appFiles.ts';
import { openGate } from './gate.ts';
import { lockContents, lockSession } from './lockdown.ts';
import { MiceSupervisor } from './mice/supervisor.ts';
import { SettingsFile } from './settingsFile.ts';
import { bringToFront, openWindow, toggleFullScreen } from './window.ts';

const built = path.join(app.getAppPath(), 'dist');

function start(): void {
  lockSession(session.defaultSession);
  protocol.handle(APP_SCHEME, ({ url }) => serveAppFile(path.join(built, 'renderer'), url));
  // On macOS, Quit and the editing shortcuts work only through a menu.
  const macMenu = Menu.buildFromTemplate([
    { role: 'appMenu' },
    { role: 'editMenu' },
    { role: 'windowMenu' },
  ]);
  Menu.setApplicationMenu(process.platform === 'darwin' ? macMenu : null);

  const window = openWindow(path.join(built, 'electron', 'preload.cjs'));
  const settings = new SettingsFile(app.getPath('userData'));
  const mice = new MiceSupervisor(path.join(built, 'electron', 'reader.cjs'), window.webContents);
  openGate(window, {
    readSettings: () => settings.read(),
    writeSettings: (text) => settings.write(text),
    setSettingsAside: () => settings.setAside(),
    toggleFullScreen: () => toggleFullScreen(window),
    quit: () => app.quit(),
    startMouseReader: () => mice.start(),
    stopMouseReader: () => mice.stop(),
  });
  app.on('second-instance', () => bringToFront(window));
}

if (app.requestSingleInstanceLock()) {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true } },
  ]);
  // Without a usable GPU the game falls back to software WebGL. It only ever runs its own shaders.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.disableDomainBlockingFor3DAPIs();
  app.on('web-contents-created', (_event, contents) => lockContents(contents));
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(start);
} else {
  app.quit();
}
