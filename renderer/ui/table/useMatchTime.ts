import { useEffect, useReducer } from 'react';
import type { Referee } from '../../referee/referee.ts';

/** The beats of this length left until a time of the match. Renders again only when that changes. */
export function useBeatsUntil(referee: Referee, time: number, beatMs: number): number {
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  const beats = Math.max(0, Math.ceil((time - referee.now()) / beatMs));
  useEffect(() => {
    if (beats === 0 || referee.isPaused) return undefined;
    const timer = setTimeout(renderAgain, Math.ceil(time - (beats - 1) * beatMs - referee.now()));
    return () => clearTimeout(timer);
  });
  return beats;
}

export function useSecondsUntil(referee: Referee, time: number): number {
  return useBeatsUntil(referee, time, 1000);
}
