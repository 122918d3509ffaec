import type { ReactNode } from 'react';
import type { BufferGeometry } from 'three';
import type { Point } from '../../layout/geometry.ts';
import { once } from '../once.ts';
import type { CameraPath } from '../Placed.tsx';
import { Placed } from '../Placed.tsx';
import { Prop } from './Prop.tsx';
import { joined, propOf, roundCaster } from './paint.ts';
import { bell, coffee, doughnut, pottedPlant } from './tableware.ts';

interface Placement extends Point {
  readonly make: () => BufferGeometry;
  readonly radius: number;
}

/** In tiles from the mat's origin. */
const PLACEMENTS: readonly Placement[] = [
  { make: doughnut, x: 5.35, y: 0.75, radius: 0.95 },
  { make: coffee, x: 5.15, y: 2.95, radius: 0.88 },
  { make: pottedPlant, x: 0.55, y: -0.98, radius: 0.62 },
  { make: bell, x: 4.75, y: 4.45, radius: 0.5 },
];

const crockery = once(() => {
  const bodies = PLACEMENTS.map(({ make, x, y }) => make().translate(x, y, 0));
  const shadows = PLACEMENTS.map(({ radius, x, y }) =>
    roundCaster(radius).translate(x, y, 0.4 * radius),
  );
  return propOf(joined(...bodies), ...shadows);
});

/** The things around a mat that is alone on the table. */
export function Crockery({ camera }: { camera: CameraPath }): ReactNode {
  return (
    <Placed camera={camera}>
      <Prop shape={crockery()} />
    </Placed>
  );
}
