// One game runs in a data folder. A second start changes nothing in it, whatever its flags.

import { app, type BrowserWindow, dialog } from 'electron';
import type { Flags } from '../commandLine.ts';
import { firstLanguageOf, type Language } from '../languages.ts';
import { log } from '../log.ts';
import { NO_RESTART_STATUS } from './exit.ts';
import { chooseTempFolder, isHeldByAnotherGame, removeHalfMadeLock } from './lockFiles.ts';

const ALREADY_RUNNING = import.meta.glob<string>('../../assets/locales/*.json', {
  import: 'runningAlready',
  eager: true,
});

/** False if the game is running already, in which case this process exits. */
export function claimSingleInstance({ isKiosk }: Flags): boolean {
  chooseTempFolder();
  if (app.requestSingleInstanceLock({ isKiosk })) return true;
  const folder = app.getPath('userData');
  // A disk that cannot hold the lock must not keep the game from starting.
  if (!isHeldByAnotherGame(folder)) {
    removeHalfMadeLock(folder);
    return true;
  }
  if (isKiosk) console.error(alreadyRunningIn('en'));
  app.exit(NO_RESTART_STATUS ?? 0);
  return false;
}

/**
 * Brings the window to the front. A refused `--kiosk` may have no terminal to say so in, so the
 * running game shows the message, unless it is a kiosk itself.
 */
export function handleSecondInstances(window: BrowserWindow, { isKiosk, language }: Flags): void {
  app.on('second-instance', (_event, _args, _folder, second) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    if (!(second as Partial<Flags> | null)?.isKiosk) return;
    log.info(alreadyRunningIn('en'));
    if (isKiosk) return;
    const userLanguage = firstLanguageOf([language, ...app.getPreferredSystemLanguages()]) ?? 'en';
    void dialog.showMessageBox(window, {
      title: window.title,
      message: alreadyRunningIn(userLanguage),
    });
  });
}

function alreadyRunningIn(language: Language): string {
  return ALREADY_RUNNING[`../../assets/locales/${language}.json`];
}
