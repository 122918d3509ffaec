import { create } from 'zustand';
import { Cursors } from '../input/cursors.ts';
import { type Device, type DeviceKind, kindOf } from '../input/device.ts';
import type { PadListener } from '../input/gamepads.ts';
import type { MouseFeel, MouseInput } from '../input/rawMouse.ts';
import type { MiceTrouble } from '../platform/mice.ts';

/** Each about 1.4 times the last. A quarter makes a 3,200 dpi mouse feel like one of 800. */
export const SPEEDS: readonly number[] = [0.12, 0.18, 0.25, 0.35, 0.5, 0.7, 1, 1.4, 2, 2.8, 4];

export interface Mouse extends MouseFeel {
  readonly device: Device;
  readonly name: string;
}

interface DevicesState {
  readonly mice: readonly Mouse[];
  /** The pads that have been touched. */
  readonly pads: readonly Device[];
  /** Why there is only the system's pointer. */
  readonly trouble: MiceTrouble | 'browser' | null;
  /** The game has the system's pointer, and each mouse its own cursor. */
  readonly holdsPointer: boolean;
  /** What was last pressed, for advice in that device's own terms. */
  readonly lastUsed: DeviceKind;
}

export const useDevices = create<DevicesState>(() => ({
  mice: [],
  pads: [],
  trouble: null,
  holdsPointer: false,
  lastUsed: 'systemMouse',
}));

export const cursors: Cursors = new Cursors();

/** Hear every move and click, whatever the game makes of it. */
export const mouseWatchers = new Set<(device: Device, input: MouseInput) => void>();

export const padWatchers = new Set<PadListener['onButton']>();

/** Where mice are told apart, the system's pointer stands for them all, and so for nobody. */
export function isSeatable(device: Device): boolean {
  return device !== 'systemMouse' || useDevices.getState().trouble !== null;
}

export function noteUse(device: Device): void {
  const lastUsed = kindOf(device);
  if (lastUsed !== useDevices.getState().lastUsed) useDevices.setState({ lastUsed });
}

export function changeFeel(device: Device, changes: Partial<MouseFeel>): void {
  useDevices.setState(({ mice }) => ({
    mice: mice.map((mouse) => (mouse.device === device ? { ...mouse, ...changes } : mouse)),
  }));
}

export function stepSpeed(device: Device, steps: number): void {
  const mouse = useDevices.getState().mice.find((one) => one.device === device);
  const speed = mouse && SPEEDS[SPEEDS.indexOf(mouse.speed) + steps];
  if (speed) changeFeel(device, { speed });
}
