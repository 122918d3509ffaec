import { powerSaveBlocker } from 'electron';

/** Longer than a player sits and thinks. The system's own time only begins after it. */
const AWAKE_MS = 3 * 60_000;

/** No system counts a pad as use, so the game says when one is. */
export class ScreenSaverGuard {
  private release: NodeJS.Timeout | null = null;

  get isPadInUse(): boolean {
    return this.release !== null;
  }

  notePadUse(): void {
    if (this.release) {
      this.release.refresh();
      return;
    }
    const blocker = powerSaveBlocker.start('prevent-display-sleep');
    this.release = setTimeout(() => {
      powerSaveBlocker.stop(blocker);
      this.release = null;
    }, AWAKE_MS);
  }
}
