import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { BrowserWindow } from 'electron';
import { log } from '../../log/log.ts';
import type { DisplayPower } from './display.ts';

const WM_SYSCOMMAND = 0x0112;
const SC_MONITORPOWER = 0xf170;
const POWER_OFF = 2;
const ES_DISPLAY_REQUIRED = 0x2;

/** The system's plain way to switch the display. Any mouse or key wakes it from each of them. */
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
      .catch(complain);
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
  promisify(execFile)(program, args, { timeout: 10_000 }).catch(complain);
}

function complain(error: Error): void {
  log.warn(`The display cannot be switched: ${error.message}`);
}
