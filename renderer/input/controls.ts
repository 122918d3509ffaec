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
  readonly accepts: (device: Device) => boolean;
}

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

export function controlsFor(device: Device): HTMLElement[] {
  return [...document.querySelectorAll(`[${MARK}]`)].flatMap(
    (element) => controlAround(element, device) ?? [],
  );
}

export function isInstant(element: Element): boolean {
  return controls.get(element)?.isInstant ?? false;
}

export function pressControl(target: Element, press: Press): void {
  const element = controlAround(target, press.device);
  if (element) controls.get(element)?.onPress(press);
}
