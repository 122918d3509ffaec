import type { Rect } from '../layout/geometry.ts';
import { around, overlaps } from '../layout/geometry.ts';

/** Where a thing is drawn, and whether into the still picture. */
interface Drawn {
  readonly rect: Rect | null;
  readonly isStill: boolean;
}

/** The parts of the window that have changed since the last frame, in CSS pixels. */
export class Damage {
  isTotal = false;
  /** Around all that has changed in the still picture. */
  still: Rect | null = null;
  private readonly rects = new Map<Drawn, Rect>();

  /** Call it before a thing changes, and again afterwards. */
  add(thing: Drawn): void {
    const { rect, isStill } = thing;
    if (!rect) return;
    this.rects.set(thing, around(this.rects.get(thing) ?? rect, rect));
    if (isStill) this.still = around(this.still ?? rect, rect);
  }

  /**
   * What must be drawn anew. A thing that is touched is drawn whole, so the still picture is laid under
   * all of it, which may touch further things.
   */
  spreadOver<Thing extends Drawn>(moving: readonly Thing[]): { rects: Rect[]; things: Thing[] } {
    const rects = [...this.rects.values()];
    const things = new Set<Thing>();
    for (const damaged of rects) {
      for (const thing of moving) {
        if (things.has(thing) || !thing.rect || !overlaps(thing.rect, damaged)) continue;
        things.add(thing);
        if (!this.rects.has(thing)) rects.push(thing.rect);
      }
    }
    return { rects, things: [...things] };
  }

  clear(): void {
    this.isTotal = false;
    this.still = null;
    this.rects.clear();
  }
}
