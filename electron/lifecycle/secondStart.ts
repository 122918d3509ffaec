// One game runs in a data folder. A second start changes nothing in it, whatever its flags.

import { app, type BrowserWindow, dialog } from 'electron';
import type { Flags } from '../flags.ts';
import { firstLanguageOf, type Language } from '../languages.ts';
import { log } from '../log/log.ts';
import { isDiskToBlame } from './instanceLock.ts';
import { STAY_CLOSED } from './quit.ts';

const ALREADY_RUNNING = import.meta.glob<string>('../../assets/locales/*.json', {
  import: 'runningAlready',
  eager: true,
});

/** False if the game is running already, and this start is ending. */
export function claimFirstStart({ isKiosk }: Flags): boolean {
  if (app.requestSingleInstanceLock({ isKiosk })) return true;
  // A full or read-only disk must not keep the game from starting.
  if (isDiskToBlame(app.getPath('userData'))) return true;
  if (isKiosk) console.error(alreadyRunningIn('en'));
  app.exit(STAY_CLOSED ?? 0);
  return false;
}

/** A start from a shortcut has no terminal, so an ordinary window speaks for it. A kiosk shows no dialog. */
export function hearSecondStarts(window: BrowserWindow, { isKiosk, language }: Flags): void {
  app.on('second-instance', (_event, _args, _folder, second) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    if (!(second as Partial<Flags> | null)?.isKiosk) return;
    log.info(alreadyRunningIn('en'));
    if (isKiosk) return;
    const spoken = firstLanguageOf([language, ...app.getPreferredSystemLanguages()]) ?? 'en';
    void dialog.showMessageBox(window, { title: window.title, message: alreadyRunningIn(spoken) });
  });
}

function alreadyRunningIn(language: Language): string {
  return ALREADY_RUNNING[`../../assets/locales/${language}.json`];
}
