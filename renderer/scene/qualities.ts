import type { Quality } from '../../engine/formats/quality.ts';
import { usePicture } from '../store/picture.ts';
import { usePreferences } from '../store/preferences.ts';

/** What a quality buys. The cloth's mesh is in `GRIDS`. */
export interface Finish {
  /** Moving things are antialiased. Still ones always are. */
  readonly isSmooth: boolean;
  /** The most device pixels drawn for each CSS pixel. */
  readonly pixelRatio: number;
  /** Pixels of a cloth's print for each pixel drawn. */
  readonly printDensity: number;
  /** Light is worked out for each pixel, and catches the threads. */
  readonly isWoven: boolean;
}

export const FINISHES: Readonly<Record<Quality, Finish>> = {
  low: { isSmooth: false, pixelRatio: 1, printDensity: 1.5, isWoven: false },
  medium: { isSmooth: true, pixelRatio: 1.5, printDensity: 1.5, isWoven: false },
  high: { isSmooth: true, pixelRatio: 2, printDensity: 2, isWoven: true },
};

/** The quality that the player has chosen, or else the one that was measured. */
export function qualityNow(): Quality {
  const { quality } = usePreferences.getState().preferences;
  return quality === 'auto' ? usePicture.getState().measuredQuality : quality;
}

export function useQuality(): Quality {
  usePreferences(({ preferences }) => preferences.quality);
  return usePicture(qualityNow);
}
