// One game runs in a data folder. A second start changes nothing in it, whatever its flags.

import { mkdtempSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Flags } from '../commandLine.ts';
import { firstLanguageOf, type Language } from '../languages.ts';
import { log } from '../log.ts';
import { NO_RESTART_STATUS } from './exit.ts';

const ALREADY_RUNNING = import.meta.glob<string>('../../assets/locales/*.json', {
  import: 'runningAlready',
  eager: true,
});

/** False if the game is running already, in which case this process exits. */
export function claimSingleInstance({ isKiosk }: Flags): boolean {
  if (app.requestSingleInstanceLock({ isKiosk })) return true;
  // A full or read-only disk must not keep the game from starting.
  if (isLockRefusedByDisk(app.getPath('userData'))) return true;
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

/** Electron refuses the lock in the same way when another game holds it and when the disk fails. */
export function isLockRefusedByDisk(folder: string): boolean {
  return !isLockHolderRunning(folder) && !canWriteIn(folder);
}

/** Except on Windows, Chromium's lock is a link to `<host>-<process id>`. */
function isLockHolderRunning(folder: string): boolean {
  try {
    const pid = Number(readlinkSync(path.join(folder, 'SingletonLock')).split('-').at(-1));
    // Signal 0 only asks whether the process exists.
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function canWriteIn(folder: string): boolean {
  let trial: string | null = null;
  try {
    trial = mkdtempSync(path.join(folder, 'trial-'));
    writeFileSync(path.join(trial, 'trial'), 'trial');
    return true;
  } catch {
    return false;
  } finally {
    if (trial) rmSync(trial, { recursive: true, force: true });
  }
}
