import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Quality } from '../../../engine/formats/quality.ts';
import { pictureOf, useOwnMenu } from '../../art/dishes.ts';
import { HEMS } from '../../art/hems.ts';
import { around, clamp } from '../../layout/geometry.ts';
import { type MatFrame, rectToPixels } from '../../layout/mat.ts';
import { GRIDS } from '../../motion/grid.ts';
import type { SpreadCloth } from '../../store/spread.ts';
import { addDamage, requestDraw, requestPartialDraw } from '../drawing.ts';
import { matMatrix } from '../lens.ts';
import { FINISHES } from '../qualities.ts';
import { useOwned } from '../useOwned.ts';
import { ClothModel } from './clothModel.ts';
import { clothTexture } from './clothTexture.ts';
import { plainClothMaterial, wovenClothMaterial } from './materials.ts';

/** In pixels a tile. The steps keep a window that is being resized from printing at every pixel. */
const PRINT = { smallest: 64, largest: 512, step: 16 };
const CLOCHE_FALL_MS = 110;

interface ClothProps {
  readonly frame: MatFrame;
  readonly cloth: SpreadCloth;
  readonly quality: Quality;
  /** How much larger the camera will show it. */
  readonly zoom: number;
}

export function Cloth({ frame, cloth, quality, zoom }: ClothProps): ReactNode {
  const { menu, marks, isCovered } = cloth;
  const { hem } = cloth.guest;
  const { mat } = cloth.hands;
  const { printDensity, isWoven } = FINISHES[quality];
  const dpr = useThree((state) => state.viewport.dpr);
  const pixelsPerTile = printSizeFor(frame.tile * Math.max(1, zoom) * dpr * printDensity);
  const grid = GRIDS[quality];
  const ownMenu = useOwnMenu();

  const model = useOwned(() => {
    const pictures = menu.map((dish) => pictureOf(dish, ownMenu));
    const print = clothTexture(pictures, HEMS[hem], pixelsPerTile);
    return new ClothModel(grid, isWoven ? wovenClothMaterial(print) : plainClothMaterial(print));
  }, [menu, ownMenu, hem, pixelsPerTile, grid, isWoven]);

  const isHidden = useIsHidden(isCovered);
  useLayoutEffect(requestDraw);

  const needsShowing = useRef(true);
  useLayoutEffect(() => {
    const wake = (): void => {
      needsShowing.current = true;
      requestPartialDraw();
    };
    model.mark(marks);
    wake();
    return mat.onChange(wake);
  }, [mat, marks, model]);

  useFrame(() => {
    if (!needsShowing.current) return;
    mat.catchUp();
    const before = model.bounds;
    model.show(mat);
    addDamage(rectToPixels(frame, around(before, model.bounds)));
    needsShowing.current = mat.animator.isMoving;
    if (needsShowing.current && !mat.isWaiting) requestPartialDraw();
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
