import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type BrowserWindow, powerMonitor, powerSaveBlocker } from 'electron';
import { log } from '../log.ts';
import type { Kiosk } from './kiosk.ts';

/** The display stays on this long after closing time and the last input, for a match to end. */
const GRACE_S = 5 * 60;
const IDLE_CHECK_MS = 10_000;

export interface DisplayPower {
  sleep(): void;
  wake(): void;
}

/** Keeps the display awake within the opening hours, and has it sleep outside them. */
export function scheduleDisplay(
  kiosk: Kiosk,
  power: DisplayPower,
  isPadInUse: () => boolean,
): void {
  let blocker: number | null = null;
  let staysAwake: boolean | null = null;
  let changedAt = performance.now();
  let wasPutToSleep = false;

  const update = (): void => {
    const { isWithinHours, isUnlocked } = kiosk.state;
    if (staysAwake === (isWithinHours || isUnlocked)) return;
    if (staysAwake === false) power.wake();
    staysAwake = isWithinHours || isUnlocked;
    changedAt = performance.now();
    if (blocker !== null) powerSaveBlocker.stop(blocker);
    // The machine itself stays up at night, or nothing would wake the display in the morning.
    blocker = powerSaveBlocker.start(
      staysAwake ? 'prevent-display-sleep' : 'prevent-app-suspension',
    );
  };

  const sleepIfIdle = (): void => {
    const closedS = staysAwake ? 0 : (performance.now() - changedAt) / 1000;
    const isIdle =
      closedS >= GRACE_S && !isPadInUse() && powerMonitor.getSystemIdleTime() >= GRACE_S;
    if (isIdle && !wasPutToSleep) power.sleep();
    wasPutToSleep = isIdle;
  };

  update();
  kiosk.on('change', update);
  setInterval(sleepIfIdle, IDLE_CHECK_MS);
}

const WM_SYSCOMMAND = 0x0112;
const SC_MONITORPOWER = 0xf170;
const POWER_OFF = 2;
const ES_DISPLAY_REQUIRED = 0x2;

/** Switches the display in each system's own way. Any mouse or key also wakes it. */
export function displayPower(window: BrowserWindow): DisplayPower {
  if (process.platform === 'win32') return windowsPower(window);
  if (process.platform === 'darwin') {
    return {
      sleep: () => run('pmset', 'displaysleepnow'),
      wake: () => run('caffeinate', '-u', '-t', '1'),
    };
  }
  // Wayland has no way that desktops share, so there the desktop's own timer does it.
  if (process.env.WAYLAND_DISPLAY) return { sleep() {}, wake() {} };
  return {
    sleep: () => run('xset', 'dpms', 'force', 'off'),
    wake: () => run('xset', 's', 'reset', 'dpms', 'force', 'on'),
  };
}

function windowsPower(window: BrowserWindow): DisplayPower {
  const call = (library: string, signature: string, ...args: unknown[]): void => {
    import('koffi')
      .then(({ default: koffi }) => koffi.load(library).func(signature)(...args))
      .catch(logFailure);
  };
  return {
    sleep() {
      // Only the low half of a window's handle counts.
      const handle = window.getNativeWindowHandle().readInt32LE();
      const signature = 'int __stdcall PostMessageW(intptr_t, uint32_t, uintptr_t, intptr_t)';
      call('user32.dll', signature, handle, WM_SYSCOMMAND, SC_MONITORPOWER, POWER_OFF);
    },
    wake() {
      const signature = 'uint32_t __stdcall SetThreadExecutionState(uint32_t)';
      call('kernel32.dll', signature, ES_DISPLAY_REQUIRED);
    },
  };
}

function run(program: string, ...args: string[]): void {
  promisify(execFile)(program, args, { timeout: 10_000 }).catch(logFailure);
}

function logFailure(error: Error): void {
  log.warn(`The display cannot be switched: ${error.message}`);
}
