import type { Device } from './device.ts';

/** A player who is folding takes up to this long to see that the round is over. */
const NOTICE_MS = 1000;
/** One who looks at the keys can take this long. */
const LONGEST_UNNOTICED_MS = 10_000;
/** The longest wait from one key of a fold to the next, or to the serve. */
export const NEXT_KEY_MS = 1500;

/** Knows the presses that were meant for a round which has just ended, so that they press nothing. */
export class LatePresses {
  private endedAt = -Infinity;
  private wasFolding: (device: Device) => boolean = () => false;
  private readonly foldingUntil = new Map<Device, number>();

  /** For a round that has ended, or stopped, without these devices' players having asked for it. */
  noteRoundEnd(at: number, wasFolding: (device: Device) => boolean): void {
    this.endedAt = at;
    this.wasFolding = wasFolding;
  }

  /** The device has pressed a key of a fold that there is no cloth for. More will follow. */
  noteFolding(device: Device, at: number): void {
    this.foldingUntil.set(device, at + NEXT_KEY_MS);
  }

  /** Its serve has come, and so its next press is meant for the screen that it sees. */
  noteDone(device: Device): void {
    this.foldingUntil.delete(device);
  }

  /** Whether a player who last worked a menu at `inMenuAt` may still take a round to be on. */
  mayHaveMissedEnd(inMenuAt: number, at: number): boolean {
    return this.endedAt >= Math.max(inMenuAt, at - LONGEST_UNNOTICED_MS);
  }

  isLate(device: Device, at: number): boolean {
    const hasNotNoticed = at < this.endedAt + NOTICE_MS && this.wasFolding(device);
    return hasNotNoticed || at < (this.foldingUntil.get(device) ?? -Infinity);
  }
}
