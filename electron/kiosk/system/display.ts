import { powerMonitor, powerSaveBlocker } from 'electron';
import type { Kiosk } from '../kiosk.ts';

/** After closing time, and after the last touch, so that a match in play can be finished. */
const GRACE_S = 5 * 60;
const WATCH_MS = 10_000;

export interface DisplayPower {
  sleep(): void;
  wake(): void;
}

/** Keeps the display awake within the opening hours, and has it sleep outside them. */
export function tendDisplay(kiosk: Kiosk, power: DisplayPower): void {
  let blocker: number | null = null;
  let isWanted: boolean | null = null;
  let changedAt = performance.now();
  let wasPutToSleep = false;

  const follow = (): void => {
    const { isWithinHours, isUnlocked } = kiosk.state;
    if (isWanted === (isWithinHours || isUnlocked)) return;
    if (isWanted === false) power.wake();
    isWanted = isWithinHours || isUnlocked;
    changedAt = performance.now();
    if (blocker !== null) powerSaveBlocker.stop(blocker);
    // The machine itself stays up at night, or nothing would wake the display in the morning.
    blocker = powerSaveBlocker.start(isWanted ? 'prevent-display-sleep' : 'prevent-app-suspension');
  };

  const sleepIfLeftAlone = (): void => {
    const closedS = isWanted ? 0 : (performance.now() - changedAt) / 1000;
    const isLeftAlone = closedS >= GRACE_S && powerMonitor.getSystemIdleTime() >= GRACE_S;
    if (isLeftAlone && !wasPutToSleep) power.sleep();
    wasPutToSleep = isLeftAlone;
  };

  follow();
  kiosk.on('change', follow);
  setInterval(sleepIfLeftAlone, WATCH_MS);
}
