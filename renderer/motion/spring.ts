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
    const pull = frequency * (frequency * (this.target - this.value) - 2 * damping * this.velocity);
    this.velocity += pull * seconds;
    this.value += this.velocity * seconds;
    if (Math.abs(this.target - this.value) < NEAR && Math.abs(this.velocity) < SLOW) this.settle();
  }

  /** Goes straight for the target at a steady speed. */
  hurry(seconds: number, speed: number): void {
    const gap = this.target - this.value;
    this.velocity = Math.sign(gap) * speed;
    this.value += this.velocity * seconds;
    if (Math.abs(gap) <= speed * seconds) this.settle();
  }

  /** Reflects off both walls, keeping a share of its speed. */
  bounce(least: number, most: number, restitution: number): void {
    if (this.value >= least && this.value <= most) return;
    const wall = this.value < least ? least : most;
    this.value = wall + (wall - this.value) * restitution;
    this.velocity *= -restitution;
  }

  private settle(): void {
    this.value = this.target;
    this.velocity = 0;
  }
}
