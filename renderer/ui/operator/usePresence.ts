import { useEffect, useEffectEvent } from 'react';
import { padWatchers } from '../../store/devices.ts';

const SIGNS_OF_LIFE = ['pointerdown', 'touchstart', 'keydown', 'wheel'] as const;

/** Tells of each press on any device, and when there has been none for a while. */
export function usePresence(patienceMs: number, onGone: () => void, onPress?: () => void): void {
  const tellGone = useEffectEvent(onGone);
  const tellPress = useEffectEvent(() => onPress?.());
  useEffect(() => {
    let timer = setTimeout(tellGone, patienceMs);
    const notice = (): void => {
      clearTimeout(timer);
      timer = setTimeout(tellGone, patienceMs);
      tellPress();
    };
    for (const type of SIGNS_OF_LIFE) window.addEventListener(type, notice, { capture: true });
    padWatchers.add(notice);
    return () => {
      clearTimeout(timer);
      padWatchers.delete(notice);
      for (const type of SIGNS_OF_LIFE) window.removeEventListener(type, notice, { capture: true });
    };
  }, [patienceMs]);
}
