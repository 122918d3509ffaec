import type { Bridge } from '../../electron/bridge.ts';

export type { DeviceId, MiceEvent, MiceTrouble, MouseButton } from '../../electron/bridge.ts';

/** Undefined in a browser, which cannot tell one mouse from another. */
export const listenToMice: Bridge['listenToMice'] | undefined = window.desktop?.listenToMice;

/**
 * While the game draws the cursors it holds the system's pointer, so that no click reaches the
 * desktop. The system itself gives the pointer back on Esc, on losing focus, and when the game ends
 * in any way.
 */
export const systemPointer = {
  isHeld: (): boolean => document.pointerLockElement !== null,
  /** Works only soon after a click or a key. A refusal leaves it free, as `isHeld` then says. */
  hold: (): void => void Promise.resolve(document.body.requestPointerLock()).catch(() => {}),
  free: (): void => document.exitPointerLock(),
  onChange: (listener: () => void): void =>
    document.addEventListener('pointerlockchange', listener),
};
