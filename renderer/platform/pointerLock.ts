import type { Bridge } from '../../electron/bridge.ts';
import { SYSTEM_CLOCK, wait } from './clock.ts';

/** Chromium refuses the lock for 1,250 ms after Esc has ended it. */
const REFUSED_MS = 1350;

/**
 * While the game draws the cursors it holds the system's pointer, so that no click reaches the
 * desktop. The system itself gives the pointer back on Esc, on losing focus, and when the game ends
 * in any way.
 */
export interface PointerLock {
  isHeld(): boolean;
  /** It may take a second. A refusal leaves the pointer free, as `isHeld` then says. */
  hold(): Promise<void>;
  free(): void;
  onChange(listener: () => void): void;
}

export class PagePointerLock implements PointerLock {
  private isWanted = false;
  private lostAt = -Infinity;

  constructor(private readonly shell: Bridge | undefined) {
    this.onChange(() => {
      if (this.isHeld()) return;
      this.lostAt = Date.now();
      this.isWanted = false;
    });
  }

  isHeld(): boolean {
    return document.pointerLockElement !== null;
  }

  async hold(): Promise<void> {
    this.isWanted = true;
    await this.request();
    const refusedForMs = this.lostAt + REFUSED_MS - Date.now();
    if (this.isHeld() || refusedForMs <= 0) return;
    await wait(SYSTEM_CLOCK, Math.min(refusedForMs, REFUSED_MS));
    await this.request();
  }

  free(): void {
    this.isWanted = false;
    document.exitPointerLock();
  }

  onChange(listener: () => void): void {
    document.addEventListener('pointerlockchange', listener);
  }

  private async request(): Promise<void> {
    await this.shell?.call('allowPointerLock');
    if (this.isWanted && !this.isHeld())
      await Promise.resolve(document.body.requestPointerLock()).catch(() => {});
  }
}
