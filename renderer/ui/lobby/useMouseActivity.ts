import { useEffect, useState } from 'react';
import type { Device } from '../../input/device.ts';
import type { MouseInput } from '../../input/rawMouse.ts';
import type { MouseButton } from '../../platform/mice.ts';
import { mouseWatchers } from '../../store/devices.ts';

/** What one mouse has done since the watching began. */
export interface Activity {
  readonly x: number;
  readonly y: number;
  readonly wheel: number;
  readonly clicks: number;
  readonly held: readonly MouseButton[];
}

export const NO_ACTIVITY: Activity = { x: 0, y: 0, wheel: 0, clicks: 0, held: [] };

/** Renders at most once a frame, however fast the mice report. */
export function useMouseActivity(): ReadonlyMap<Device, Activity> {
  const [shown, setShown] = useState<ReadonlyMap<Device, Activity>>(new Map());
  useEffect(() => {
    const latest = new Map<Device, Activity>();
    let isDue = false;
    const watch = (device: Device, input: MouseInput): void => {
      latest.set(device, after(latest.get(device) ?? NO_ACTIVITY, input));
      if (isDue) return;
      isDue = true;
      requestAnimationFrame(() => {
        isDue = false;
        setShown(new Map(latest));
      });
    };
    mouseWatchers.add(watch);
    return () => void mouseWatchers.delete(watch);
  }, []);
  return shown;
}

function after(activity: Activity, input: MouseInput): Activity {
  switch (input.type) {
    case 'move':
      return { ...activity, x: activity.x + input.dx, y: activity.y + input.dy };
    case 'wheel':
      return { ...activity, wheel: activity.wheel + input.dy };
    case 'button': {
      const others = activity.held.filter((button) => button !== input.button);
      return input.down
        ? { ...activity, clicks: activity.clicks + 1, held: [...others, input.button] }
        : { ...activity, held: others };
    }
  }
}
