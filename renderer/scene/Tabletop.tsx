import { type ReactNode, useEffect, useMemo } from 'react';
import { DoubleSide, type Texture } from 'three';
import type { Extent, Rect } from '../layout/geometry.ts';
import { MAT_FRINGE, matTexture } from './matTexture.ts';
import { woodTexture } from './woodTexture.ts';

export function Tabletop({ window, mats }: { window: Extent; mats: readonly Rect[] }): ReactNode {
  const wood = useOwnTexture(woodTexture);
  const mat = useOwnTexture(matTexture);
  return (
    <>
      <Picture texture={wood} rect={{ x: 0, y: 0, ...window }} z={-2} />
      {mats.map((rect) => (
        <Picture key={`${rect.x} ${rect.y}`} texture={mat} rect={rect} z={-1} fringe={MAT_FRINGE} />
      ))}
    </>
  );
}

interface PictureProps {
  readonly texture: Texture;
  readonly rect: Rect;
  readonly z: number;
  /** A see-through border around the rectangle, as a share of it. */
  readonly fringe?: number;
}

function Picture({
  texture,
  rect: { x, y, width, height },
  z,
  fringe = 0,
}: PictureProps): ReactNode {
  const grown = 1 + 2 * fringe;
  return (
    <mesh position={[x + width / 2, y + height / 2, z]} scale={[grown * width, grown * height, 1]}>
      <planeGeometry />
      <meshBasicMaterial
        map={texture}
        side={DoubleSide}
        transparent={fringe > 0}
        forceSinglePass
        depthWrite={false}
      />
    </mesh>
  );
}

function useOwnTexture(paint: () => Texture): Texture {
  const texture = useMemo(paint, [paint]);
  useEffect(() => () => texture.dispose(), [texture]);
  return texture;
}
