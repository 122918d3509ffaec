import { app, type BrowserWindow } from 'electron';
import type { Flags } from '../flags.ts';
import type { KioskChannel } from './contract.ts';
import type { Kiosk } from './kiosk.ts';
import { tendDisplay } from './system/display.ts';
import { displayPower } from './system/displayPower.ts';
import { tendLogin } from './system/login.ts';
import { lockWindow } from './windowLock.ts';

const channel: KioskChannel = 'crease-cafe:kiosk';

/** Joins the kiosk to its window and to the system. Until it has its PIN, the window is ordinary. */
export function runKiosk(kiosk: Kiosk, window: BrowserWindow, flags: Flags): void {
  const { webContents } = window;
  kiosk.on('change', (state) => {
    if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(channel, state);
  });

  // Whoever is there once the picture is back need not be the operator.
  webContents.on('render-process-gone', () => kiosk.lock());
  webContents.on('did-navigate', () => kiosk.lock());
  app.on('child-process-gone', (_event, { type }) => {
    if (type === 'GPU') kiosk.lock();
  });

  const openOncePinIsSet = (): void => {
    if (kiosk.state.needsPin) {
      kiosk.once('change', openOncePinIsSet);
      return;
    }
    lockWindow(window);
    tendDisplay(kiosk, displayPower(window));
    tendLogin(kiosk, flags);
  };
  openOncePinIsSet();
}
