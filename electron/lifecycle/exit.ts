import { app } from 'electron';
import type { Flags } from '../commandLine.ts';
import { runAfterExit } from './relaunch.ts';

/** The exit status that tells the systemd unit not to start the game again. The unit sets it. */
export const NO_RESTART_STATUS = Number(process.env.CREASE_CAFE_QUIT_STATUS) || null;

/** For a user's own Quit. After a signal the game exits cleanly too, but systemd restarts it. */
export function quitWithoutRestart(): void {
  if (NO_RESTART_STATUS) app.once('will-quit', () => app.exit(NO_RESTART_STATUS));
  app.quit();
}

const PIN_ASKED_VARIABLE = 'CREASE_CAFE_PIN_ASKED';

/**
 * `--set-pin` counts only in the start that it was typed for. The watchdog and systemd repeat a
 * command line, at a time when it may be a customer who is there.
 */
export function consumeSetPinFlag({ setsPin }: Flags): boolean {
  const isRepeated = PIN_ASKED_VARIABLE in process.env || NO_RESTART_STATUS !== null;
  // A restarted process inherits the environment.
  if (setsPin) process.env[PIN_ASKED_VARIABLE] = '1';
  return setsPin && !isRepeated;
}

/** Under systemd it only exits: the unit restarts it, and a relaunch would start a second game. */
export function restartApp(): void {
  if (NO_RESTART_STATUS === null) relaunch(ownAppImage() ?? process.execPath);
  app.exit(1);
}

function relaunch(execPath: string): void {
  const args = process.argv.slice(1);
  if (process.platform === 'linux') runAfterExit(execPath, args);
  else app.relaunch({ execPath, args });
}

/** The AppImage that the game runs from, if any. Its unpacked files are gone once the game ends. */
export function ownAppImage(): string | null {
  const { APPIMAGE, APPDIR } = process.env;
  // The variables may be those of another app, which started this one.
  return APPIMAGE && APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : null;
}
