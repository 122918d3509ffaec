import type { Size } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Move } from '../../engine/cloth/move.ts';
import { SIDE } from '../../engine/cloth/tiles.ts';
import { isOneButton } from '../../engine/puzzle/oneButton.ts';
import { ANY_FOLD, type FoldFilter } from '../../engine/puzzle/search.ts';
import type { Point } from '../table/layout/geometry.ts';

/**
 * Something that a person plays with. `systemMouse` is the system's own pointer, which all mice
 * move together; a `mouse-…` is one of them, told apart. All fingers are the one `touch`.
 */
export type Device =
  'systemMouse' | 'touch' | 'keyboard' | `${'mouse' | 'pad' | 'phone'}-${number}`;

export type DeviceKind = 'systemMouse' | 'touch' | 'keyboard' | 'mouse' | 'pad' | 'phone';

export function kindOf(device: Device): DeviceKind {
  return device.split('-')[0] as DeviceKind;
}

export function isPhone(device: Device | null): boolean {
  return device !== null && kindOf(device) === 'phone';
}

/** Keys and pads have no pointer, and walk from control to control. */
export function hasButtonsOnly(kind: DeviceKind): kind is 'keyboard' | 'pad' {
  return kind === 'keyboard' || kind === 'pad';
}

/** Tells one mouse or finger from the others. */
export type PointerId = string;

export type PointerButton = 'primary' | 'secondary';

export type PointerAction =
  | { readonly type: 'down'; readonly button: PointerButton }
  | { readonly type: 'wheel'; readonly notches: number }
  | { readonly type: 'move' | 'up' }
  /** The pointer is gone, and whatever it held is dropped. */
  | { readonly type: 'cancel' };

/**
 * What every pointing device is turned into. Cloths and menus alike are driven by these and never
 * by DOM events, because a second mouse makes none.
 */
export type SeatPointerEvent = PointerAction & {
  readonly pointer: PointerId;
  readonly device: Device;
  /** In CSS pixels of the window. */
  readonly position: Point;
  /** Of the system's pointer: how far it has gone, which is all there is under pointer lock. */
  readonly movement?: Point;
  /** When the device did it, on the clock of `performance.now`. */
  readonly at: number;
};

/** The folds that a kind of device can make, so that nobody is shown one that they cannot. */
export function foldsOn(kind: DeviceKind): FoldFilter {
  if (kind === 'touch' || kind === 'phone') return isOneButton;
  return hasButtonsOnly(kind) ? hasButton : ANY_FOLD;
}

/** Under takes one strip, and Half goes over. */
function hasButton(move: Move, extent: Size): boolean {
  return isOneButton(move, extent) || extent[AXIS_OF[move.toward]] < SIDE;
}
