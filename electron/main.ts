import { app, Menu, protocol, session } from 'electron';
import { APP_SCHEME, APP_URL, builtFile, serveAppFile } from './appFiles.ts';
import { type Flags, readCommandLine } from './commandLine.ts';
import { quitWithoutRestart } from './lifecycle/exit.ts';
import { showExitMessage } from './lifecycle/exitMessage.ts';
import { claimSingleInstance, handleSecondInstances } from './lifecycle/singleInstance.ts';
import { startLog } from './log.ts';
import { openWindow, restrictNavigation, restrictSession } from './window.ts';

function main(): void {
  const command = readCommandLine(ownArguments(), process.cwd());
  if ('status' in command) {
    showExitMessage(command);
    app.exit(command.status);
    return;
  }
  const { flags } = command;
  if (flags.dataFolder) app.setPath('userData', flags.dataFolder);
  if (!claimSingleInstance(flags)) return;

  startLog(app.getPath('userData'));
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  // Without a usable GPU the game falls back to software WebGL. It only ever runs its own shaders.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.disableDomainBlockingFor3DAPIs();
  app.on('web-contents-created', (_event, contents) => restrictNavigation(contents));
  app.on('window-all-closed', quitWithoutRestart);
  void app.whenReady().then(() => openGame(flags));
}

async function openGame(flags: Flags): Promise<void> {
  const kioskServices = flags.isKiosk
    ? (await import('./kiosk/startKiosk.ts')).startKiosk(flags)
    : null;
  restrictSession(session.defaultSession);
  protocol.handle(
    APP_SCHEME,
    ({ url }) =>
      kioskServices?.pictures.serve(url) ?? serveAppFile(builtFile(app, 'renderer'), url),
  );
  // On macOS, Quit and the editing shortcuts work only through a menu.
  const macMenu = Menu.buildFromTemplate([
    { role: 'appMenu' },
    { role: 'editMenu' },
    { role: 'windowMenu' },
  ]);
  Menu.setApplicationMenu(process.platform === 'darwin' ? macMenu : null);

  const url = pageUrl(flags);
  const window = openWindow(
    builtFile(app, 'electron/preload.cjs'),
    url,
    kioskServices?.kiosk ?? null,
  );
  // This loads while Chromium starts its other processes, and before any event is handled.
  const { registerIpc } = await import('./ipc.ts');
  registerIpc(window, url, flags, kioskServices);
  kioskServices?.attachWindow(window);
  handleSecondInstances(window, flags);
}

/** The page learns the flags from its address, so that it need not wait for a call. */
function pageUrl({ isKiosk, language }: Flags): string {
  const url = new URL(APP_URL);
  if (isKiosk) url.searchParams.set('kiosk', '');
  if (language) url.searchParams.set('lang', language);
  return url.href;
}

/** Started as `electron <folder>`, the app's own arguments are those after the folder. */
function ownArguments(): string[] {
  const args = process.argv.slice(1);
  if (!process.defaultApp) return args;
  const folderAt = args.findIndex((arg, at) => !arg.startsWith('-') && args[at - 1] !== '-r');
  return args.slice(folderAt + 1);
}

main();
