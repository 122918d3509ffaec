import { ORIGIN, type Point } from '../layout/geometry.ts';

/** A flick is judged by this much of its end. */
const SPAN_MS = 70;

interface Sample extends Point {
  readonly at: number;
}

/** Tells how fast a pointer has been going just now. */
export class Speedometer {
  private readonly samples: Sample[] = [];

  note({ x, y }: Point, at: number): void {
    this.samples.push({ x, y, at });
    // One older sample is kept: a pointer that has lain still has sent none since.
    while (this.samples.length > 2 && at - this.samples[1].at >= SPAN_MS) this.samples.shift();
  }

  /** In its units a second. */
  get velocity(): Point {
    const [first] = this.samples;
    const last = this.samples.at(-1);
    if (!last || last.at <= first.at) return ORIGIN;
    const seconds = (last.at - first.at) / 1000;
    return { x: (last.x - first.x) / seconds, y: (last.y - first.y) / seconds };
  }
}
