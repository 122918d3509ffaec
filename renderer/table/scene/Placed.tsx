import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import type { Stop } from '../../platform/store.ts';
import type { Camera } from '../layout/camera.ts';
import { useScene } from './sceneView.ts';
import { Thing } from './thing.ts';

/** The seconds since a time of the page's clock. With reduced motion, all that is due is long over. */
export type Since = (at: number) => number;

export type CameraPath = Camera | ((since: Since) => Camera);

/** No animation lasts this many seconds. */
const LONG_AGO = 60;

interface PlacedProps {
  readonly camera: CameraPath;
  /** Puts the children where they are now, and says whether they will move on. */
  readonly move?: (since: Since) => boolean;
  /** Calls back when something other than a render has set it in motion. */
  readonly onChange?: (wake: () => void) => Stop;
  /** It moves so often that it is never made a part of the still picture. */
  readonly isRestless?: boolean;
  readonly children: ReactNode;
}

/** Puts its children on the table, and has them drawn anew whenever they have changed. */
export function Placed({ camera, move, onChange, isRestless, children }: PlacedProps): ReactNode {
  const { drawing, appearance } = useScene();
  const [thing] = useState(() => new Thing());
  const isAwake = useRef(true);
  const wake = useCallback(() => {
    isAwake.current = true;
    drawing.requestPartialFrame();
  }, [drawing]);

  useLayoutEffect(wake);
  useLayoutEffect(() => onChange?.(wake), [onChange, wake]);
  useLayoutEffect(
    () => () => {
      drawing.damage.add(thing);
      drawing.requestPartialFrame();
    },
    [drawing, thing],
  );

  useFrame(() => {
    if (!isAwake.current && !drawing.damage.isTotal) return;
    const since = sinceNow(appearance.getState().isMotionReduced);
    drawing.damage.add(thing);
    isAwake.current = move?.(since) ?? false;
    thing.visible = true;
    thing.isStill = !isAwake.current && !isRestless;
    thing.seeThrough(cameraOnPath(camera, since));
    drawing.damage.add(thing);
    if (isAwake.current) drawing.requestPartialFrame();
  });

  return <primitive object={thing}>{children}</primitive>;
}

export function sinceNow(isMotionReduced: boolean): Since {
  const now = performance.now();
  return (at) =>
    isMotionReduced && at < Infinity ? LONG_AGO : Math.min((now - at) / 1000, LONG_AGO);
}

export function cameraOnPath(path: CameraPath, since: Since): Camera {
  return typeof path === 'function' ? path(since) : path;
}

/** When a value last changed. What it was at first, or when its owner changed, it has always been. */
export function useChangedAt(value: unknown, owner: unknown = null): number {
  const last = useRef({ value, owner, at: -Infinity });
  if (last.current.owner !== owner) last.current = { value, owner, at: -Infinity };
  else if (last.current.value !== value) last.current = { value, owner, at: performance.now() };
  return last.current.at;
}

export function useMountedAt(): number {
  return useState(() => performance.now())[0];
}
