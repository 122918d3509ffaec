import { useThree } from '@react-three/fiber';
import { type ReactNode, useCallback } from 'react';
import type { CanvasTexture } from 'three';
import { useStore } from 'zustand';
import { SIDE } from '../../../../engine/cloth/tiles.ts';
import { HEMS } from '../../../art/pictures.ts';
import type { Camera } from '../../layout/camera.ts';
import { layOutFree } from '../../layout/free.ts';
import { ORIGIN } from '../../layout/geometry.ts';
import { explosionOf } from '../../motion/exploded/explosion.ts';
import { stateAtRest } from '../../motion/motionState.ts';
import { Placed } from '../Placed.tsx';
import { paintedTexture } from '../painting.ts';
import { type SceneCloth, useDishImages, useOwned, useScene } from '../sceneView.ts';
import { ExplodedModel, tileMaterial } from './explodedModel.ts';

/** A tile is printed this wide, as a share of the slate, rounded up to a power of two. */
const PRINT_SHARE = 0.3;
/** The layers come ready in the window's pixels. */
const IN_PIXELS: Camera = {
  view: { tilt: 0, distance: Infinity, stretch: 1 },
  target: ORIGIN,
  anchor: ORIGIN,
  tile: 1,
  turn: 0,
};

/** The cloth's layers, drawn apart. It has no motion of its own: it turns with the mat's flap. */
export function ExplodedView({ cloth }: { cloth: SceneCloth }): ReactNode {
  const { animation, menu, marks } = cloth;
  const { viewport, appearance } = useScene();
  const { colour } = HEMS[cloth.hem];
  const { slate, layers } = layOutFree(useStore(viewport));
  const dpr = useThree((state) => state.viewport.dpr);
  const pixelsPerTile = 2 ** Math.ceil(Math.log2(PRINT_SHARE * slate.width * dpr));
  const { isMotionReduced } = useStore(appearance);
  const dishes = useDishImages(menu);

  const model = useOwned(() => {
    const [inSight, buried] = [FABRICS.inSight, FABRICS.buried].map((fabric) =>
      tileTexture(dishes, fabric, colour, pixelsPerTile),
    );
    return new ExplodedModel(tileMaterial(inSight, buried));
  }, [dishes, colour, pixelsPerTile]);

  const onChange = useCallback((wake: () => void) => animation.onChange(wake), [animation]);

  const move = (): boolean => {
    animation.catchUp();
    const state = isMotionReduced ? stateAtRest(animation.pose) : animation.animator.state;
    model.show(explosionOf(state.transition.step, state.angle, layers), marks, slate);
    return animation.animator.isMoving;
  };

  return (
    <Placed camera={IN_PIXELS} move={move} onChange={onChange} isRestless>
      <primitive object={model} />
    </Placed>
  );
}

// In tiles. Dishes are larger than on the mat, since here they are seen from the side.
const DISH = 0.86;
const HEM = 0.06;
const HATCH = { pitch: 0.25, width: 0.03 };

interface Fabric {
  readonly linen: string;
  /** Buried tiles are hatched too, so that they differ by more than their shade. */
  readonly hatch?: string;
}

const FABRICS = {
  inSight: { linen: '#fffaf0' },
  buried: { linen: '#c2c0b2', hatch: '#a5a496' },
} satisfies Record<string, Fabric>;

/** The flat cloth, as the exploded view shows it. */
function tileTexture(
  pictures: readonly CanvasImageSource[],
  { linen, hatch }: Fabric,
  hemColour: string,
  pixelsPerTile: number,
): CanvasTexture {
  return paintedTexture(SIDE * pixelsPerTile, SIDE * pixelsPerTile, (context) => {
    context.scale(pixelsPerTile, pixelsPerTile);
    context.fillStyle = linen;
    context.fillRect(0, 0, SIDE, SIDE);
    if (hatch) paintHatching(context, hatch);
    context.strokeStyle = hemColour;
    context.lineWidth = 2 * HEM;
    context.strokeRect(0, 0, SIDE, SIDE);
    context.imageSmoothingQuality = 'high';
    const inset = (1 - DISH) / 2;
    pictures.forEach((picture, tile) => {
      const [x, y] = [tile % SIDE, Math.floor(tile / SIDE)];
      context.drawImage(picture, x + inset, y + inset, DISH, DISH);
    });
  });
}

/** Crossed, so that it looks the same on a mirrored tile. */
function paintHatching(context: CanvasRenderingContext2D, colour: string): void {
  context.beginPath();
  for (let x = -SIDE; x < SIDE; x += HATCH.pitch) {
    context.moveTo(x, 0);
    context.lineTo(x + SIDE, SIDE);
    context.moveTo(x + SIDE, 0);
    context.lineTo(x, SIDE);
  }
  context.strokeStyle = colour;
  context.lineWidth = HATCH.width;
  context.stroke();
}
