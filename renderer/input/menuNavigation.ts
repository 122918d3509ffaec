import { along } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Direction, SIGN_OF } from '../../engine/cloth/move.ts';
import {
  centreOf,
  ORIGIN,
  type QuarterTurns,
  type Rect,
  turned,
} from '../table/layout/geometry.ts';
import { controlsFor } from './controls.ts';
import type { Device } from './device.ts';

/** A control out of line counts as this many times farther than one straight ahead. */
const DETOUR = 3;

/** Where keys and pads begin on a screen: its main button, or else its first. */
export function firstControl(device: Device): HTMLElement | null {
  const controls = controlsFor(device);
  return controls.find((control) => control.hasAttribute('data-main')) ?? controls[0] ?? null;
}

/** The next control in a direction, as seen from a seat that is turned this far. */
export function controlToward(
  device: Device,
  from: HTMLElement,
  direction: Direction,
  turns: QuarterTurns,
): HTMLElement {
  const way = turned(along(ORIGIN, AXIS_OF[direction], SIGN_OF[direction]), turns);
  const [axis, sign] = way.x === 0 ? (['y', way.y] as const) : (['x', way.x] as const);
  const here = from.getBoundingClientRect();

  const [nearest] = controlsFor(device)
    .map((control) => {
      const there = control.getBoundingClientRect();
      const ahead = sign * (centreOf(there)[axis] - centreOf(here)[axis]);
      const [forward, sideways] = [
        gapBetween(here, there, axis),
        gapBetween(here, there, axis === 'x' ? 'y' : 'x'),
      ];
      return {
        control,
        isAhead: ahead > 0 && forward >= 0,
        cost: forward + DETOUR * Math.max(0, sideways),
      };
    })
    .filter(({ isAhead }) => isAhead)
    .sort((a, b) => a.cost - b.cost);
  return nearest?.control ?? from;
}

/** Negative where they overlap. Neighbours that touch may overlap by a rounded pixel. */
function gapBetween(a: Rect, b: Rect, axis: 'x' | 'y'): number {
  const size = axis === 'x' ? 'width' : 'height';
  return 1 + Math.max(b[axis] - a[axis] - a[size], a[axis] - b[axis] - b[size]);
}
