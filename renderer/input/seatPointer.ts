import type { Point } from '../layout/geometry.ts';
import type { Device } from './device.ts';

/** Tells one mouse or finger from the others. */
export type PointerId = string;

export type PointerButton = 'primary' | 'secondary';

export type PointerDeed =
  | { readonly type: 'down'; readonly button: PointerButton }
  | { readonly type: 'wheel'; readonly notches: number }
  | { readonly type: 'move' | 'up' }
  /** The pointer is gone, and whatever it held is dropped. */
  | { readonly type: 'cancel' };

/**
 * What every pointing device is turned into. Cloths and menus alike are driven by these and never
 * by DOM events, because a second mouse makes none.
 */
export type SeatPointerEvent = PointerDeed & {
  readonly pointer: PointerId;
  readonly device: Device;
  /** In CSS pixels of the window. */
  readonly position: Point;
  /** When the device did it, on the clock of `performance.now`. */
  readonly at: number;
};
