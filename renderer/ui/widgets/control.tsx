import { createContext, type ReactNode, type RefCallback, use } from 'react';
import type { PressEvent } from 'react-aria-components';
import { type Control, pressControl, registerControl } from '../../input/controls.ts';
import type { Device } from '../../input/device.ts';

const Accepts = createContext<Control['accepts']>(() => true);

interface ReservedProps {
  /** A device, a test for devices, or null for all of them. */
  readonly to: Device | Control['accepts'] | null;
  readonly children: ReactNode;
}

/** Keeps the controls inside for some devices. The innermost reservation counts. */
export function Reserved({ to, children }: ReservedProps): ReactNode {
  const accepts = typeof to === 'function' ? to : (device: Device) => to === null || device === to;
  return <Accepts value={accepts}>{children}</Accepts>;
}

export interface ControlProps<T> {
  readonly ref: RefCallback<T>;
  /** For presses that come through React Aria: the space bar and screen readers. */
  readonly onPress: (event: PressEvent) => void;
}

/** Props that let every kind of device press an element. */
export function useControl<T extends Element>(control: Omit<Control, 'accepts'>): ControlProps<T> {
  const accepts = use(Accepts);
  return {
    ref: (element) => {
      if (element) registerControl(element, { ...control, accepts });
    },
    onPress: ({ target }) => pressControl(target, { device: 'keyboard', at: performance.now() }),
  };
}
