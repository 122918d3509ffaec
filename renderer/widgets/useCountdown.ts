import { useEffect, useReducer } from 'react';
import type { Timekeeper } from '../platform/clock.ts';

/** The beats of this length left until a time. Renders again only when that changes. */
export function useBeatsUntil(clock: Timekeeper, time: number, beatMs: number): number {
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  const beats = Math.max(0, Math.ceil((time - clock.now()) / beatMs));
  useEffect(() => {
    if (beats === 0 || clock.isPaused) return undefined;
    const timer = setTimeout(renderAgain, Math.ceil(time - (beats - 1) * beatMs - clock.now()));
    return () => clearTimeout(timer);
  });
  return beats;
}

export function useSecondsUntil(clock: Timekeeper, time: number): number {
  return useBeatsUntil(clock, time, 1000);
}

/** 65 is "1:05". */
export function inMinutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
