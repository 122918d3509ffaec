import type { Cell } from '../../../engine/cloth/cloth.ts';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import { HIGHEST_STIR, type Stir } from './motionState.ts';

export interface Stiffness {
  /** Radians a second. */
  readonly frequency: number;
  /** 1 arrives without overshoot; less is livelier. */
  readonly damping: number;
}

const NEAR = 0.002;
const SLOW = 0.05;

export class Spring {
  velocity = 0;

  constructor(
    public value: number,
    public target: number = value,
  ) {}

  get isSettled(): boolean {
    return this.value === this.target && this.velocity === 0;
  }

  advance(seconds: number, { frequency, damping }: Stiffness): void {
    if (this.isSettled) return;
    const pull = frequency * (frequency * (this.target - this.value) - 2 * damping * this.velocity);
    this.velocity += pull * seconds;
    this.value += this.velocity * seconds;
    if (Math.abs(this.target - this.value) < NEAR && Math.abs(this.velocity) < SLOW) this.settle();
  }

  /** Keeps the value within limits, and stops it there without a bounce. */
  confine(least: number, most: number): void {
    if (this.value >= least && this.value <= most) return;
    this.value = this.value < least ? least : most;
    this.velocity = 0;
  }

  settle(at: number = this.target): void {
    this.target = at;
    this.value = at;
    this.velocity = 0;
  }
}

const SOFT: Stiffness = { frequency: 11, damping: 0.5 };
/** In tiles a second. */
const KICK_SPEED = 2.2;

/** The cells of a mat where the cloth is raised: by a passing cursor, a blocked pull or a gust. */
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

  kick(cell: Cell, share = 1): void {
    this.springAt(cell).velocity = share * KICK_SPEED;
  }

  /** Keeps a cell raised, by a share of the greatest height, until `release`. */
  hold(cell: Cell, share: number): void {
    this.springAt(cell).target = share * HIGHEST_STIR;
  }

  release(): void {
    for (const spring of this.springs.values()) spring.target = 0;
  }

  advance(seconds: number): void {
    for (const [index, spring] of this.springs) {
      spring.advance(seconds, SOFT);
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
