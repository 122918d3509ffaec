import { create } from 'zustand';
import type { Tap } from '../input/buttons.ts';
import type { Device } from '../input/device.ts';

interface TapsState {
  readonly taps: readonly (Tap & { readonly device: Device })[];
}

/** The fold keys that have been tapped and wait for a direction: one to a device at most. */
export const useTaps = create<TapsState>(() => ({ taps: [] }));

export function showTap(device: Device, tap: Tap | null): void {
  const { taps } = useTaps.getState();
  const others = taps.filter((other) => other.device !== device);
  if (tap) useTaps.setState({ taps: [...others, { ...tap, device }] });
  else if (others.length < taps.length) useTaps.setState({ taps: others });
}
