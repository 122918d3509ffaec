import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Quality } from '../../../../engine/formats/quality.ts';
import { HEMS } from '../../../art/pictures.ts';
import { around, clamp } from '../../layout/geometry.ts';
import { type MatFrame, rectToPixels } from '../../layout/mat.ts';
import { GRIDS } from '../../motion/grid.ts';
import {
  QUALITY_SETTINGS,
  type SceneCloth,
  useDishImages,
  useOwned,
  useScene,
} from '../sceneView.ts';
import { matMatrix } from '../tableCamera.ts';
import { ClothModel } from './clothModel.ts';
import { clothTexture } from './clothTexture.ts';
import { plainClothMaterial, wovenClothMaterial } from './materials.ts';

/** In pixels a tile. The steps keep a window that is being resized from printing at every pixel. */
const PRINT = { smallest: 64, largest: 512, step: 16 };
const CLOCHE_FALL_MS = 110;

interface ClothProps {
  readonly frame: MatFrame;
  readonly cloth: SceneCloth;
  readonly quality: Quality;
  /** How much larger the camera will show it. */
  readonly zoom: number;
}

export function Cloth({ frame, cloth, quality, zoom }: ClothProps): ReactNode {
  const { hem, animation, menu, marks, isCovered } = cloth;
  const { drawing, pictures } = useScene();
  const { printDensity, isWoven } = QUALITY_SETTINGS[quality];
  const dpr = useThree((state) => state.viewport.dpr);
  const pixelsPerTile = printSizeFor(frame.tile * Math.max(1, zoom) * dpr * printDensity);
  const grid = GRIDS[quality];
  const dishes = useDishImages(menu);

  const model = useOwned(() => {
    const { colour, pattern } = HEMS[hem];
    const print = clothTexture(dishes, colour, pictures.imageAt(pattern), pixelsPerTile);
    return new ClothModel(grid, isWoven ? wovenClothMaterial(print) : plainClothMaterial(print));
  }, [dishes, hem, pixelsPerTile, grid, isWoven]);

  const isHidden = useIsHidden(isCovered);
  useLayoutEffect(() => drawing.requestFrame());

  const needsShowing = useRef(true);
  useLayoutEffect(() => {
    const wake = (): void => {
      needsShowing.current = true;
      drawing.requestPartialFrame();
    };
    model.mark(marks);
    wake();
    return animation.onChange(wake);
  }, [animation, drawing, marks, model]);

  useFrame(() => {
    if (!needsShowing.current) return;
    animation.catchUp();
    const before = model.bounds;
    model.show(animation);
    drawing.addDamage(rectToPixels(frame, around(before, model.bounds)));
    needsShowing.current = animation.animator.isMoving;
    if (needsShowing.current && !animation.isWaiting) drawing.requestPartialFrame();
  });

  return (
    <group matrix={matMatrix(frame)} matrixAutoUpdate={false} visible={!isHidden}>
      <primitive object={model} />
    </group>
  );
}

/** A cloth stays in sight until the cloche is nearly down, and is there as soon as that lifts. */
function useIsHidden(isCovered: boolean): boolean {
  const [hasLanded, setHasLanded] = useState(isCovered);
  useEffect(() => {
    const timer = setTimeout(() => setHasLanded(isCovered), isCovered ? CLOCHE_FALL_MS : 0);
    return () => clearTimeout(timer);
  }, [isCovered]);
  return isCovered && hasLanded;
}

function printSizeFor(pixels: number): number {
  return clamp(PRINT.step * Math.round(pixels / PRINT.step), PRINT.smallest, PRINT.largest);
}
