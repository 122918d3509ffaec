import type { Extent } from '../../renderer/layout/geometry.ts';
import { WINDOW } from '../bench/window.ts';

/** The least and the most. */
export type Span = readonly [number, number];

/** All that differs between a run in real time and one at speed. Times are real ones. */
export interface Pace {
  readonly clockSpeed: number;
  readonly screen: Extent;
  /** The kiosk's setting, and so on the page's clock. */
  readonly idleSeconds: number;
  readonly lookEveryMs: number;
  /** Between a person's deeds. */
  readonly thinkMs: Span;
  readonly dragMs: number;
  /** How long the attract loop is left to play. */
  readonly quietMs: Span;
  /** How long a person stays. */
  readonly stayMs: Span;
  /** Longer than anything that the game may wait for by itself, such as a bot's serve. */
  readonly patienceMs: number;
}

export const REAL_TIME: Pace = {
  clockSpeed: 1,
  screen: WINDOW,
  idleSeconds: 15,
  lookEveryMs: 100,
  thinkMs: [200, 900],
  dragMs: 300,
  quietMs: [10_000, 40_000],
  stayMs: [10_000, 130_000],
  patienceMs: 75_000,
};

export const AT_SPEED: Pace = {
  clockSpeed: 100,
  screen: { width: 320, height: 180 },
  idleSeconds: 240,
  lookEveryMs: 20,
  thinkMs: [0, 10],
  dragMs: 0,
  quietMs: [10_000, 40_000],
  stayMs: [2000, 14_000],
  patienceMs: 15_000,
};
