import { clamp, smoothed } from '../layout/geometry.ts';

/** Rises from 0 at `start` to 1 at `end`, easing in and out. */
export function eased(time: number, start: number, end: number): number {
  return smoothed(clamp((time - start) / (end - start), 0, 1));
}

/** Rises from 0 to 1 in about half a second, and overshoots on the way. */
export function sprung(seconds: number): number {
  if (seconds <= 0) return 0;
  return seconds > 0.6 ? 1 : 1 - Math.exp(-11 * seconds) * Math.cos(15 * seconds);
}

/** Rises from 0 to 1 and falls back, between `start` and `end`. */
export function hopped(time: number, start: number, end: number): number {
  const share = clamp((time - start) / (end - start), 0, 1);
  return 4 * share * (1 - share);
}
