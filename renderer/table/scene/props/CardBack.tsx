import type { ReactNode } from 'react';
import { CARD_BACK } from '../../../art/pictures.ts';
import type { Camera } from '../../layout/camera.ts';
import type { Extent } from '../../layout/geometry.ts';
import { useOwned, useScene } from '../sceneView.ts';
import { Picture } from './Picture.tsx';
import { Prop } from './Prop.tsx';
import { joined, propOf } from './paint.ts';
import { inset, slab } from './shapes.ts';

const CREAM = '#f6e3b0';
export const CARD_CORNER = 0.24;
/** Printed things lie this far above what they are printed on. */
export const INK_HEIGHT = 0.012;

/** The back of a card, facing up from the origin. */
export function CardBack({
  size,
  colour,
  camera,
}: {
  size: Extent;
  colour: string;
  camera: Camera;
}): ReactNode {
  const { pictures } = useScene();
  const { width, height } = size;
  const shape = useOwned(() => {
    const border = slab(inset(size, 0.12), INK_HEIGHT / 3, CARD_CORNER - 0.1, CREAM);
    const field = slab(inset(size, 0.16), (2 * INK_HEIGHT) / 3, CARD_CORNER - 0.14, colour);
    return propOf(joined(border, field));
  }, [width, height, colour]);

  return (
    <>
      <Prop shape={shape} />
      <Picture
        image={pictures.imageAt(CARD_BACK)}
        size={inset(size, 0.18)}
        side={0.95}
        pixels={camera.tile}
        position-z={INK_HEIGHT}
      />
    </>
  );
}
