import { type Context, createContext, type RefCallback, use } from 'react';
import type { PressEvent } from 'react-aria-components';
import { type Control, pressControl, registerControl } from '../input/controls.ts';
import { type Device, hasButtonsOnly, kindOf } from '../input/device.ts';
import { ANY_DEVICE, type InputPolicy, MENU, type Target } from '../input/policy.ts';

/** The policy of the activity whose screen this is. */
export const PolicyContext: Context<InputPolicy> = createContext(ANY_DEVICE);

/** What the controls inside belong to. The policy says which devices may work that. */
export const TargetContext: Context<Target> = createContext(MENU);

export interface ControlOptions extends Omit<Control, 'accepts'> {
  /** Keys and pads walk past it. */
  readonly needsPointer?: boolean;
}

export interface ControlProps<T> {
  readonly ref: RefCallback<T>;
  /** For presses that come through React Aria: the space bar and screen readers. */
  readonly onPress: (event: PressEvent) => void;
}

/** Props that let every kind of device press an element, as far as the policy allows. */
export function useControl<T extends Element>(options: ControlOptions): ControlProps<T> {
  const { needsPointer, ...control } = options;
  const policy = use(PolicyContext);
  const target = use(TargetContext);
  const accepts = (device: Device): boolean =>
    policy.allows(device, target) && !(needsPointer && hasButtonsOnly(kindOf(device)));
  return {
    ref: (element) => {
      if (element) registerControl(element, { ...control, accepts });
    },
    onPress: (event) => pressControl(event.target, { device: 'keyboard', at: performance.now() }),
  };
}
