import { app } from 'electron';

/** The exit status that tells the systemd unit not to start the game again. The unit names it. */
export const STAY_CLOSED = Number(process.env.CREASE_CAFE_QUIT_STATUS) || null;

/** Unlike a signal, which ends the game as cleanly, this is somebody's wish that it stay closed. */
export function quitForGood(): void {
  if (STAY_CLOSED) app.once('will-quit', () => app.exit(STAY_CLOSED));
  app.quit();
}
