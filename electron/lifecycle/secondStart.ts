// One game runs in a data folder. A second start changes nothing in it, whatever its flags.

import { app, type BrowserWindow, dialog } from 'electron';
import type { Flags } from '../flags.ts';
import { log } from '../log/log.ts';
import { isDiskToBlame } from './instanceLock.ts';
import { STAY_CLOSED } from './quit.ts';

const ALREADY_RUNNING =
  'Crease Café is running already, so --kiosk and --set-pin have done nothing. Quit it, then try again.';

/** False if the game is running already, and this start is ending. */
export function claimFirstStart({ isKiosk }: Flags): boolean {
  if (app.requestSingleInstanceLock({ isKiosk })) return true;
  // A full or read-only disk must not keep the game from starting.
  if (isDiskToBlame(app.getPath('userData'))) return true;
  if (isKiosk) console.error(ALREADY_RUNNING);
  app.exit(STAY_CLOSED ?? 0);
  return false;
}

/** A start from a shortcut has no terminal, so an ordinary window speaks for it. A kiosk shows no dialog. */
export function hearSecondStarts(window: BrowserWindow, { isKiosk }: Flags): void {
  app.on('second-instance', (_event, _args, _folder, second) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    if (!(second as Partial<Flags> | null)?.isKiosk) return;
    log.info(ALREADY_RUNNING);
    if (!isKiosk)
      void dialog.showMessageBox(window, { title: window.title, message: ALREADY_RUNNING });
  });
}
