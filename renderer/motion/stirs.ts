import type { Cell } from '../../engine/cloth/cloth.ts';
import { SIDE } from '../../engine/cloth/tiles.ts';
import { HIGHEST_STIR, type Stir } from './figure.ts';
import { Spring, type Stiffness } from './spring.ts';

const AIRY: Stiffness = { frequency: 11, damping: 0.5 };
/** Tiles a second. */
const PUFF = 2.2;

/** The cells of a mat where the cloth is raised: by a passing cursor, or by a pull in vain. */
export class Stirs {
  private readonly springs = new Map<number, Spring>();

  get all(): Stir[] {
    return Array.from(this.springs, ([index, { value }]) => ({
      x: (index % SIDE) + 0.5,
      y: Math.floor(index / SIDE) + 0.5,
      height: value,
    }));
  }

  get isMoving(): boolean {
    for (const spring of this.springs.values()) if (!spring.isSettled) return true;
    return false;
  }

  puff(cell: Cell): void {
    this.springAt(cell).velocity = PUFF;
  }

  /** Keeps a cell raised, by a share of the highest stir, until `release`. */
  pinch(cell: Cell, share: number): void {
    this.springAt(cell).target = share * HIGHEST_STIR;
  }

  release(): void {
    for (const spring of this.springs.values()) spring.target = 0;
  }

  advance(seconds: number): void {
    for (const [index, spring] of this.springs) {
      spring.advance(seconds, AIRY);
      spring.confine(0, HIGHEST_STIR);
      if (spring.isSettled && spring.value === 0) this.springs.delete(index);
    }
  }

  private springAt({ x, y }: Cell): Spring {
    const spring = this.springs.get(y * SIDE + x) ?? new Spring(0);
    this.springs.set(y * SIDE + x, spring);
    return spring;
  }
}
