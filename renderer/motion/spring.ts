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

  /** Stops dead at either wall. */
  confine(least: number, most: number): void {
    if (this.value >= least && this.value <= most) return;
    this.value = this.value < least ? least : most;
    this.velocity = 0;
  }

  settle(): void {
    this.value = this.target;
    this.velocity = 0;
  }
}
