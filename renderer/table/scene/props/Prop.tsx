import type { ThreeElements } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { BufferGeometry } from 'three';
import { propMaterials } from './paint.ts';

/** Shadows are drawn after the mats. */
const ORDER = 2;

/** `shape` comes from `propOf`. It goes inside a `Placed`, whose camera three.js cannot cull by. */
export function Prop({
  shape,
  ...placement
}: { shape: BufferGeometry } & ThreeElements['mesh']): ReactNode {
  return (
    <mesh
      geometry={shape}
      material={propMaterials()}
      renderOrder={ORDER}
      frustumCulled={false}
      {...placement}
    />
  );
}
