import { useEffect, useEffectEvent } from 'react';

/** Hears each key as it goes down, but not its repeats. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const tell = useEffectEvent(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.repeat) tell(event);
    };
    window.addEventListener('keydown', listener, { capture: true });
    return () => window.removeEventListener('keydown', listener, { capture: true });
  }, []);
}
