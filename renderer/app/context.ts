import { type Context, createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Preferences } from '../../engine/formats/preferences.ts';
import type { Progress } from '../../engine/formats/profiles.ts';
import type { DeviceKind } from '../input/device.ts';
import type { SystemState } from '../platform/system.ts';
import type { App } from './createApp.ts';
import type { DevicesState } from './devices/devices.ts';
import { currentProgress } from './saved/savedData.ts';

export const AppContext: Context<App | null> = createContext<App | null>(null);

export function useApp(): App {
  const app = use(AppContext);
  if (!app) throw new Error('A screen must be rendered by AppScreen');
  return app;
}

export function usePreferences(): Preferences {
  return useStore(useApp().preferences);
}

/** The current profile's progress. */
export function useProgress(): Progress {
  return useStore(useApp().saved.profiles, currentProgress);
}

/** The kind of device that was last pressed, for advice in that device's own terms. */
export function useLastDevice(): DeviceKind {
  return useDevices(({ lastUsed }) => lastUsed);
}

/** The devices that are plugged in, and what they are in the middle of. */
export function useDevices<T>(select: (state: DevicesState) => T): T {
  return useStore(useApp().devices.state, select);
}

export function useKeyLabels(): SystemState['keyLabels'] {
  return useStore(useApp().system, ({ keyLabels }) => keyLabels);
}
