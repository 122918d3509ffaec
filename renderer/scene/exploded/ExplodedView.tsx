import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { pictureOf, useOwnMenu } from '../../art/dishes.ts';
import { HEMS } from '../../art/hems.ts';
import { layOutFree } from '../../layout/free.ts';
import { explosionOf } from '../../motion/exploded/explosion.ts';
import { type Figure, figureAtRest } from '../../motion/figure.ts';
import { useComfort } from '../../store/comfort.ts';
import type { SpreadCloth } from '../../store/spread.ts';
import { useViewport } from '../../store/viewport.ts';
import { addDamage, requestDraw } from '../drawing.ts';
import { useOwned } from '../useOwned.ts';
import { ExplodedModel } from './explodedModel.ts';
import { tileMaterial } from './materials.ts';
import { FABRICS, tileTexture } from './tileTexture.ts';

/** A tile is printed this wide, as a share of the slate, rounded up to a power of two. */
const PRINT_SHARE = 0.3;

/** The cloth's layers, drawn apart. It has no motion of its own: it turns with the mat's flap. */
export function ExplodedView({ cloth }: { cloth: SpreadCloth }): ReactNode {
  const { menu, marks } = cloth;
  const { mat } = cloth.hands;
  const { colour } = HEMS[cloth.guest.hem];
  const { slate, layers } = layOutFree(useViewport());
  const dpr = useThree((state) => state.viewport.dpr);
  const pixelsPerTile = 2 ** Math.ceil(Math.log2(PRINT_SHARE * slate.width * dpr));
  const isMotionReduced = useComfort((comfort) => comfort.isMotionReduced);
  const ownMenu = useOwnMenu();

  const model = useOwned(() => {
    const pictures = menu.map((dish) => pictureOf(dish, ownMenu));
    const [inSight, buried] = [FABRICS.inSight, FABRICS.buried].map((fabric) =>
      tileTexture(pictures, fabric, colour, pixelsPerTile),
    );
    return new ExplodedModel(tileMaterial(inSight, buried));
  }, [menu, ownMenu, colour, pixelsPerTile]);

  const shown = useRef<Figure | null>(null);
  useLayoutEffect(() => {
    shown.current = null;
    requestDraw();
  });

  // The cloth on the mat asks for the frames, and has caught up with the clock by now.
  useFrame(() => {
    const figure = isMotionReduced ? figureAtRest(mat.pose) : mat.animator.figure;
    if (shown.current && looksAlike(shown.current, figure)) return;
    shown.current = figure;
    model.show(explosionOf(figure.swing.step, figure.angle, layers), marks, slate);
    addDamage(slate);
  });

  return <primitive object={model} />;
}

/** Stirs and ripples move the cloth on the mat, but not this. */
function looksAlike(a: Figure, b: Figure): boolean {
  const isSameStep =
    a.angle === 0 ? a.swing.step.before === b.swing.step.before : a.swing === b.swing;
  return a.angle === b.angle && isSameStep;
}
