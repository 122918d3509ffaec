import { type BrowserWindow, ipcMain } from 'electron';
import { z } from 'zod';
import type { Answers } from './answers.ts';
import { isAppUrl } from './appFiles.ts';
import type { CallName, Calls, Channel } from './bridge.ts';

const channel: Channel = 'crease-cafe:call';

/** The only way into the main process. It checks who is calling, and with what. */
export function openGate(window: BrowserWindow, answers: Partial<Answers<Calls>>): void {
  ipcMain.handle(channel, ({ senderFrame }, name: unknown, args: unknown) => {
    if (senderFrame !== window.webContents.mainFrame || !isAppUrl(senderFrame.url)) {
      throw new Error('Only the game may call the main process');
    }
    const isKnown = typeof name === 'string' && Object.hasOwn(answers, name);
    const answer = isKnown ? answers[name as CallName] : undefined;
    if (!answer) throw new Error(`There is no call named ${String(name)}`);
    const { data, error } = answer.takes.safeParse(args);
    if (error) throw new Error(`Wrong arguments for ${name}: ${z.prettifyError(error)}`);
    return Reflect.apply(answer.run, answer, data);
  });
}
