import type { Quality } from '../../../engine/formats/quality.ts';
import { derive, type Store } from '../../platform/store.ts';
import type { SceneSources } from './sceneView.ts';

/** What a quality buys. The cloth's mesh is in `GRIDS`. */
export interface QualitySettings {
  /** Moving things are antialiased. Still ones always are. */
  readonly isSmooth: boolean;
  /** The most device pixels drawn for each CSS pixel. */
  readonly pixelRatio: number;
  /** Pixels of a cloth's print for each pixel drawn. */
  readonly printDensity: number;
  /** Light is worked out for each pixel, and catches the threads. */
  readonly isWoven: boolean;
}

export const QUALITY_SETTINGS: Readonly<Record<Quality, QualitySettings>> = {
  low: { isSmooth: false, pixelRatio: 1, printDensity: 1.5, isWoven: false },
  medium: { isSmooth: true, pixelRatio: 1.5, printDensity: 1.5, isWoven: false },
  high: { isSmooth: true, pixelRatio: 2, printDensity: 2, isWoven: true },
};

/** The quality that the player has chosen, or else the one that was measured. */
export function qualityOf({ preferences, graphics }: SceneSources): Store<Quality> {
  return derive((get) => {
    const { quality } = get(preferences);
    return quality === 'auto' ? get(graphics).measuredQuality : quality;
  });
}
