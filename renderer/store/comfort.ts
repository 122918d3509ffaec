import { create } from 'zustand';
import { onSystemWishes, systemAsksFor } from '../platform/wishes.ts';
import { usePreferences } from './preferences.ts';

/** How the game is to look and move, from the player's settings and the system's together. */
export interface Comfort {
  readonly isMotionReduced: boolean;
  readonly hasHighContrast: boolean;
  readonly hasLargeText: boolean;
}

export const useComfort = create<Comfort>(comfortNow);

usePreferences.subscribe(update);
onSystemWishes(update);

function update(): void {
  useComfort.setState(comfortNow());
}

function comfortNow(): Comfort {
  const { motion, hasHighContrast, hasLargeText } = usePreferences.getState().preferences;
  return {
    isMotionReduced: motion === 'system' ? systemAsksFor('lessMotion') : motion === 'reduced',
    hasHighContrast: hasHighContrast || systemAsksFor('moreContrast'),
    hasLargeText,
  };
}
