import { useTexture } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Matrix4, type Texture } from 'three';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { pictureOf } from '../art/dishes.ts';
import { HEMS } from '../art/hems.ts';
import type { MatFrame } from '../layout/mat.ts';
import { LEAN } from '../layout/view.ts';
import type { SpreadCloth } from '../store/spread.ts';
import { ClothModel } from './clothModel.ts';
import { clothTexture } from './clothTexture.ts';

const PICTURES = [...HOUSE_MENU.map(pictureOf), ...HEMS.map((hem) => hem.pattern)];
const SMALLEST_PRINT = 128;
const LARGEST_PRINT = 512;

export function Cloth({ frame, cloth }: { frame: MatFrame; cloth: SpreadCloth }): ReactNode {
  const { menu, marks, isCovered } = cloth;
  const { hem } = cloth.guest;
  const { mat } = cloth.hands;
  const invalidate = useThree((state) => state.invalidate);
  const pixelsPerTile = printSizeFor(frame.tile * useThree((state) => state.viewport.dpr));
  const pictures = useTexture(PICTURES);

  const model = useMemo(() => {
    const imageOf = (url: string): HTMLImageElement =>
      (pictures[PICTURES.indexOf(url)] as Texture<HTMLImageElement>).image;
    const { colour, pattern } = HEMS[hem];
    const dishes = menu.map((dish) => imageOf(pictureOf(dish)));
    return new ClothModel(
      clothTexture({ dishes, hemColour: colour, hemPattern: imageOf(pattern) }, pixelsPerTile),
    );
  }, [pictures, menu, hem, pixelsPerTile]);
  useEffect(() => () => model.dispose(), [model]);

  // The time up to which the cloth has been moved, or null while it needs no frames.
  const movedUntil = useRef<number | null>(null);
  useEffect(() => {
    const wake = (): void => {
      movedUntil.current ??= performance.now();
      invalidate();
    };
    model.mark(marks);
    model.show(mat);
    wake();
    return mat.onStir(wake);
  }, [mat, marks, model, invalidate]);

  useFrame(() => {
    if (movedUntil.current === null) return;
    const now = performance.now();
    mat.animator.advance(now - movedUntil.current);
    model.show(mat);
    movedUntil.current = mat.animator.isMoving ? now : null;
    if (mat.animator.isMoving) invalidate();
  });

  return (
    <group matrix={obliqueView(frame)} matrixAutoUpdate={false} visible={!isCovered}>
      <primitive object={model} />
    </group>
  );
}

/** In steps, so that resizing the window does not print the cloth anew at every pixel. */
function printSizeFor(pixels: number): number {
  return Math.min(Math.max(2 ** Math.ceil(Math.log2(pixels)), SMALLEST_PRINT), LARGEST_PRINT);
}

/** From tiles on the mat to pixels, with heights leaning to the seat's north-west. */
function obliqueView({ origin, tile, facing: { pivot, turns } }: MatFrame): Matrix4 {
  const turn = new Matrix4().makeRotationZ((turns * Math.PI) / 2).setPosition(pivot.x, pivot.y, 0);
  // biome-ignore format: a matrix reads best in rows
  return turn.multiply(new Matrix4(
    tile, 0,    tile * LEAN.x, origin.x - pivot.x,
    0,    tile, tile * LEAN.y, origin.y - pivot.y,
    0,    0,    tile,          0,
    0,    0,    0,             1,
  ));
}
