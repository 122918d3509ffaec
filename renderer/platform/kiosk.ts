import type { Bridge } from '../../electron/bridge.ts';

export type * from '../../electron/bridge.ts';

/** A kiosk always runs in the shell. */
export function kioskShell(): Bridge {
  if (!window.desktop) throw new Error('A kiosk needs the desktop app');
  return window.desktop;
}
