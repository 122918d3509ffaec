import { along } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Direction, SIGN_OF } from '../../engine/cloth/move.ts';
import {
  centreOf,
  ORIGIN,
  type Point,
  type QuarterTurns,
  type Rect,
  turned,
} from '../table/layout/geometry.ts';
import type { Device } from './device.ts';

export interface Press {
  readonly device: Device;
  /** The time of the input event. */
  readonly at: number;
}

export interface Control {
  readonly onPress: (press: Press) => void;
  /** Acts as the button goes down instead of when it comes up, for when time counts. */
  readonly isInstant?: boolean;
  /** Hears each move, in pixels, of the pointer that went down on it, until that comes up. */
  readonly onDrag?: (by: Point) => void;
  readonly onWheel?: (notches: number) => void;
  readonly accepts: (device: Device) => boolean;
}

/** Two presses this close are a double click, as most systems count it. */
export const DOUBLE_PRESS_MS = 500;
/** A hand that clicks twice strays less than this, and a finger no more. */
export const DOUBLE_CLICK_PIXELS = 24;

const MARK = 'data-control';
const controls = new WeakMap<Element, Control>();

/** Lets every kind of device work an element. */
export function registerControl(element: Element, control: Control): void {
  controls.set(element, control);
  element.toggleAttribute(MARK, true);
}

/** The control that the target is part of, if this device may press it now. */
export function controlAround(target: Element | null, device: Device): HTMLElement | null {
  const element = target?.closest<HTMLElement>(`[${MARK}]`);
  const isUsable = element?.isConnected && !element.matches(':disabled, [inert] *');
  return isUsable && controls.get(element)?.accepts(device) ? element : null;
}

function controlsFor(device: Device): HTMLElement[] {
  return allControls().filter((control) => controlAround(control, device));
}

/** What finds a control again after its screen has been taken down and put up anew. */
export interface Bookmark {
  readonly name: string | null;
  readonly index: number;
  /** How many controls there were. */
  readonly count: number;
}

export function bookmarkOf(target: Element | null): Bookmark | null {
  const control = target?.closest<HTMLElement>(`[${MARK}]`);
  if (!control) return null;
  const all = allControls();
  return { name: nameOf(control), index: all.indexOf(control), count: all.length };
}

/** By its name, or else, as after a change of language, by its place among the same controls. */
export function controlAt({ name, index, count }: Bookmark): HTMLElement | null {
  const controls = allControls();
  const namesakes = controls.filter((control) => nameOf(control) === name);
  if (namesakes.length === 1) return namesakes[0];
  return controls.length === count ? controls[index] : null;
}

/** Calls back when controls may have come, gone or moved. */
export function onControlsChange(listener: () => void): void {
  new MutationObserver(listener).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled', 'inert'],
  });
  document.addEventListener('animationend', listener);
  window.addEventListener('resize', listener);
}

export function controlOf(element: Element): Control | undefined {
  return controls.get(element);
}

export function isInstant(element: Element): boolean {
  return controls.get(element)?.isInstant ?? false;
}

export function pressControl(target: Element, press: Press): void {
  const element = controlAround(target, press.device);
  if (element) controls.get(element)?.onPress(press);
}

function allControls(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`[${MARK}]`)];
}

function nameOf(control: HTMLElement): string | null {
  return control.ariaLabel ?? control.textContent;
}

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
