import path from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Answers } from './answers.ts';
import type { WindowCalls } from './bridge.ts';
import { BUILT } from './built.ts';
import { openGate } from './gate.ts';
import type { Cafe } from './kiosk/cafe.ts';
import type { Kiosk } from './kiosk/kiosk.ts';
import { quitForGood } from './lifecycle/quit.ts';
import { MiceSupervisor } from './mice/supervisor.ts';
import { watchOver } from './recovery/watchdog.ts';
import { storageAnswers } from './storage/answers.ts';
import { hasOpened, toggleFullScreen } from './window.ts';

/** Answers the page's calls and watches its health, for the life of the window. */
export function attendTo(window: BrowserWindow, url: string, cafe: Cafe | null): void {
  const mice = new MiceSupervisor(path.join(BUILT, 'electron', 'reader.cjs'), window.webContents);
  openGate(window, {
    ...storageAnswers(app.getPath('userData')),
    ...watchOver(window, url),
    ...cafe?.answers,
    ...windowAnswers(window, cafe?.kiosk ?? null),
    startMouseReader: { takes: z.tuple([]), run: () => mice.start() },
    stopMouseReader: { takes: z.tuple([]), run: () => mice.stop() },
  });
}

function windowAnswers(window: BrowserWindow, kiosk: Kiosk | null): Answers<WindowCalls> {
  return {
    toggleFullScreen: {
      takes: z.tuple([]),
      run: () => {
        if (hasOpened(kiosk)) throw new Error('A kiosk stays full screen');
        toggleFullScreen(window);
      },
    },
    quit: {
      takes: z.tuple([]),
      run: () => {
        kiosk?.requireOwner();
        quitForGood();
      },
    },
  };
}
