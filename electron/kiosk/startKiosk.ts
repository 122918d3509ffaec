import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Calls, IpcHandlers } from '../bridge.ts';
import type { Flags } from '../commandLine.ts';
import { consumeSetPinFlag } from '../lifecycle/exit.ts';
import { KioskPictures } from '../pictures/kioskPictures.ts';
import { ScreenSaverGuard } from '../screenSaver.ts';
import { syncAutostart } from './autostart.ts';
import type { KioskCalls, KioskChannel } from './contract.ts';
import { displayPower, scheduleDisplay } from './display.ts';
import { Kiosk } from './kiosk.ts';
import { pinSchema } from './pin.ts';
import { changesSchema } from './settings.ts';
import { lockWindow } from './windowLock.ts';

const channel: KioskChannel = 'crease-cafe:kiosk';

/** Everything that a kiosk adds to the main process. An ordinary start never loads it. */
export interface KioskServices {
  readonly kiosk: Kiosk;
  readonly pictures: KioskPictures;
  readonly screenSaver: ScreenSaverGuard;
  readonly handlers: Partial<IpcHandlers<Calls>>;
  attachWindow(window: BrowserWindow): void;
}

export function startKiosk(flags: Flags): KioskServices {
  const folder = app.getPath('userData');
  const kiosk = new Kiosk(folder, { setsPin: consumeSetPinFlag(flags) });
  const pictures = new KioskPictures(folder, kiosk);
  const screenSaver = new ScreenSaverGuard();
  app.on('before-quit', () => kiosk.retrySaving());
  return {
    kiosk,
    pictures,
    screenSaver,
    handlers: { ...pictures.handlers, ...kioskHandlers(kiosk) },
    attachWindow: (window) => attachWindow(kiosk, window, flags, screenSaver),
  };
}

function kioskHandlers(kiosk: Kiosk): IpcHandlers<KioskCalls> {
  const noArgs = z.tuple([]);
  return {
    readKiosk: { args: noArgs, run: () => kiosk.state },
    setPin: { args: z.tuple([pinSchema]), run: (pin) => kiosk.setPin(pin) },
    // Too few digits are a wrong PIN like any other.
    unlockKiosk: { args: z.tuple([z.string().max(100)]), run: (pin) => kiosk.unlock(pin) },
    lockKiosk: { args: noArgs, run: () => kiosk.lock() },
    stayUnlocked: { args: noArgs, run: () => kiosk.requireOperator() },
    changeKioskSettings: {
      args: z.tuple([changesSchema]),
      run: (changes) => {
        kiosk.requireOperator();
        kiosk.changeSettings(changes);
      },
    },
  };
}

/** Until a PIN is set, the window stays an ordinary one. */
function attachWindow(
  kiosk: Kiosk,
  window: BrowserWindow,
  flags: Flags,
  screenSaver: ScreenSaverGuard,
): void {
  const { webContents } = window;
  kiosk.on('change', (state) => {
    if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(channel, state);
  });

  // The operator may have walked away by the time that the page is back.
  webContents.on('render-process-gone', () => kiosk.lock());
  webContents.on('did-navigate', () => kiosk.lock());
  app.on('child-process-gone', (_event, { type }) => {
    if (type === 'GPU') kiosk.lock();
  });

  const takeOverOnceSetUp = (): void => {
    if (!kiosk.isSetUp) {
      kiosk.once('change', takeOverOnceSetUp);
      return;
    }
    lockWindow(window);
    scheduleDisplay(kiosk, displayPower(window), () => screenSaver.isPadInUse);
    syncAutostart(kiosk, flags);
  };
  takeOverOnceSetUp();
}
