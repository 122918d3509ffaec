import { type BrowserWindow, ipcMain } from 'electron';
import { z } from 'zod';
import { isAppUrl } from './appFiles.ts';
import type { CallName, Calls, Channel } from './bridge.ts';

const channel: Channel = 'crease-cafe:call';
const LONGEST_SETTINGS = 100_000;

const ARGUMENTS: { readonly [Name in CallName]: z.ZodType<Parameters<Calls[Name]>> } = {
  readSettings: z.tuple([]),
  writeSettings: z.tuple([z.string().max(LONGEST_SETTINGS)]),
  setSettingsAside: z.tuple([]),
  toggleFullScreen: z.tuple([]),
  quit: z.tuple([]),
  startMouseReader: z.tuple([]),
  stopMouseReader: z.tuple([]),
};

/** The only way into the main process. It checks who is calling, and with what. */
export function openGate(window: BrowserWindow, calls: Calls): void {
  ipcMain.handle(channel, ({ senderFrame }, name: unknown, args: unknown) => {
    if (senderFrame !== window.webContents.mainFrame || !isAppUrl(senderFrame.url)) {
      throw new Error('Only the game may call the main process');
    }
    if (!isCallName(name)) throw new Error(`There is no call named ${String(name)}`);
    const { data, error } = ARGUMENTS[name].safeParse(args);
    if (error) throw new Error(`Wrong arguments for ${name}: ${z.prettifyError(error)}`);
    return Reflect.apply(calls[name], calls, data);
  });
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(ARGUMENTS, name);
}
