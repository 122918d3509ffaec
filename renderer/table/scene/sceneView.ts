import type { ReactNode } from 'react';
import { type Context, createContext, type DependencyList, use, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import type { TileSet } from '../../../engine/cloth/tiles.ts';
import type { Preferences } from '../../../engine/formats/preferences.ts';
import type { Quality } from '../../../engine/formats/quality.ts';
import type { Seat } from '../../../engine/match/match.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import { pictureOf } from '../../art/dishes.ts';
import type { Pictures } from '../../art/pictures.ts';
import type { Frames } from '../../platform/frames.ts';
import { derive, type Store } from '../../platform/store.ts';
import type { MatFrame } from '../layout/mat.ts';
import type { Viewport } from '../layout/table.ts';
import type { ClothAnimation } from '../motion/clothAnimation.ts';
import type { Drawing } from './drawing.ts';

/** A cloth's turn in the check. */
export interface ClothCheck {
  /** When it comes forward, on the app's clock. */
  readonly at: number;
  /** Null for one that was not served, and so has no cloche to lift. */
  readonly isRight: boolean | null;
}

/** A cloth as the scene draws it. */
export interface SceneCloth {
  readonly hem: number;
  readonly animation: ClothAnimation;
  readonly menu: Menu;
  /** The dishes that are ringed. */
  readonly marks: TileSet;
  /** It lies under a cloche. */
  readonly isCovered: boolean;
  readonly check?: ClothCheck | null;
}

/** A few seconds in which the camera moves. No input waits for them. */
export interface Cutscene {
  readonly name: 'opening' | 'win' | 'loss';
  /** The seat whose mat it plays on. */
  readonly seat: Seat;
  /** On the app's clock. */
  readonly startedAt: number;
  /** When somebody took hold of the cloth, and so wants the view for play. */
  readonly cutAt: number | null;
}

/** All that the scene is told of what is going on. */
export interface SceneView {
  readonly mats: readonly { readonly frame: MatFrame; readonly cloth: SceneCloth | null }[];
  readonly cutscene?: Cutscene | null;
  /** Cups and plates stand around the first mat. */
  readonly hasCrockery?: boolean;
}

export interface GraphicsState {
  /** The best quality at which frames have kept up. */
  readonly measuredQuality: Quality;
  /** The WebGL context is gone, for now. */
  readonly isLost: boolean;
}

/** What screens have put on the table, made of react-three-fiber's elements. */
export type ScreenThings = Readonly<Record<string, ReactNode>>;

/** The parts of the app that the scene reads. */
export interface SceneSources {
  readonly view: Store<SceneView>;
  readonly viewport: Store<Viewport>;
  readonly appearance: Store<{ isMotionReduced: boolean; hasHighContrast: boolean }>;
  readonly preferences: Store<Preferences>;
  readonly graphics: StoreApi<GraphicsState>;
  readonly things: StoreApi<ScreenThings>;
  readonly pictures: Pictures;
  readonly frames: Frames;
}

interface SceneParts extends SceneSources {
  readonly drawing: Drawing;
}

export const SceneContext: Context<SceneParts | null> = createContext<SceneParts | null>(null);

export function useScene(): SceneParts {
  const parts = use(SceneContext);
  if (!parts) throw new Error('This must be rendered on the stage');
  return parts;
}

/** The loaded picture of each tile's dish. */
export function useDishImages(menu: Menu): readonly HTMLImageElement[] {
  const { pictures } = useScene();
  const ownMenu = useStore(pictures.ownMenu);
  return useMemo(
    () => menu.map((dish) => pictures.imageAt(pictureOf(dish, ownMenu))),
    [pictures, menu, ownMenu],
  );
}

/** Makes something that holds GPU memory, and frees it when it is replaced or no longer shown. */
export function useOwned<Thing extends { dispose(): void }>(
  make: () => Thing,
  dependencies: DependencyList,
): Thing {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists them
  const thing = useMemo(make, dependencies);
  useEffect(() => () => thing.dispose(), [thing]);
  return thing;
}

/** What a quality buys. The cloth's mesh is in `GRIDS`. */
interface QualitySettings {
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
