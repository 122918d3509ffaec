import type { Happening } from '../motion/animator.ts';

/** Two sounds of one type that are closer than this are heard as one, only louder. */
const LEAST_GAP_MS: Readonly<Record<Happening['type'], number>> = {
  lift: 130,
  land: 50,
  snapBack: 130,
};

/** Drops sounds of one cloth that come too fast, as when it is flattened or after a stall. */
export class Flurry {
  private readonly lastHeardAt = new Map<Happening['type'], number>();

  admits({ type }: Happening, now: number): boolean {
    if (now - (this.lastHeardAt.get(type) ?? -Infinity) < LEAST_GAP_MS[type]) return false;
    this.lastHeardAt.set(type, now);
    return true;
  }
}
