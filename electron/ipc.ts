import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { app, type BrowserWindow, ipcMain } from 'electron';
import { z } from 'zod';
import { builtFile, isAppUrl } from './appFiles.ts';
import type { CallName, Calls, Channel, IpcHandlers, MiceCalls, WindowCalls } from './bridge.ts';
import type { Flags } from './commandLine.ts';
import type { KioskServices } from './kiosk/startKiosk.ts';
import { quitWithoutRestart } from './lifecycle/exit.ts';
import { MiceSupervisor } from './mice/supervisor.ts';
import { phoneHandlers } from './phones/handlers.ts';
import { startWatchdog } from './recovery/watchdog.ts';
import { ScreenSaverGuard } from './screenSaver.ts';
import { storageHandlers } from './storage/handlers.ts';
import { toggleFullScreen } from './window.ts';

const channel: Channel = 'crease-cafe:call';
const noArgs = z.tuple([]);

/** Handles the page's calls. A page that fails is reloaded from `url`. */
export function registerIpc(
  window: BrowserWindow,
  url: string,
  { phonesAddress }: Flags,
  kioskServices: KioskServices | null,
): void {
  handleCalls(window, {
    ...storageHandlers(app.getPath('userData'), (retry) => app.on('before-quit', retry)),
    ...startWatchdog(window, url),
    ...kioskServices?.handlers,
    ...windowHandlers(window, kioskServices),
    ...miceHandlers(window),
    ...phoneHandlers(window.webContents, phonesAddress, kioskServices),
  });
}

/** The only way into the main process. It checks who is calling, and with what. */
function handleCalls(window: BrowserWindow, handlers: Partial<IpcHandlers<Calls>>): void {
  ipcMain.handle(channel, ({ senderFrame }, name: unknown, args: unknown) => {
    if (senderFrame !== window.webContents.mainFrame || !isAppUrl(senderFrame.url)) {
      throw new Error('Only the game may call the main process');
    }
    const isKnown = typeof name === 'string' && Object.hasOwn(handlers, name);
    const handler = isKnown ? handlers[name as CallName] : undefined;
    if (!handler) throw new Error(`There is no call named ${String(name)}`);
    const { data, error } = handler.args.safeParse(args);
    if (error) throw new Error(`Wrong arguments for ${name}: ${z.prettifyError(error)}`);
    return Reflect.apply(handler.run, handler, data);
  });
}

function windowHandlers(
  window: BrowserWindow,
  kioskServices: KioskServices | null,
): IpcHandlers<WindowCalls> {
  const kiosk = kioskServices?.kiosk;
  const screenSaver = kioskServices?.screenSaver ?? new ScreenSaverGuard();
  return {
    notePadUse: { args: noArgs, run: () => screenSaver.notePadUse() },
    // The second argument counts as a gesture of the user's.
    allowPointerLock: { args: noArgs, run: () => window.webContents.executeJavaScript('', true) },
    exportTable: {
      args: z.tuple([z.string().regex(/^[\w-]{1,80}\.csv$/), z.string().max(100_000)]),
      run: async (name, text) => {
        kiosk?.requireOwner();
        const file = path.join(app.getPath('downloads'), name);
        await writeFile(file, text);
        return file;
      },
    },
    toggleFullScreen: {
      args: noArgs,
      run: () => {
        if (kiosk?.isSetUp) throw new Error('A kiosk stays full screen');
        toggleFullScreen(window);
      },
    },
    quit: {
      args: noArgs,
      run: () => {
        kiosk?.requireOwner();
        quitWithoutRestart();
      },
    },
  };
}

function miceHandlers(window: BrowserWindow): IpcHandlers<MiceCalls> {
  const mice = new MiceSupervisor(builtFile(app, 'electron/reader.cjs'), window.webContents);
  return {
    startMouseReader: { args: noArgs, run: () => mice.start() },
    stopMouseReader: { args: noArgs, run: () => mice.stop() },
  };
}
