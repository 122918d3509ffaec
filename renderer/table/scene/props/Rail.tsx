import type { ReactNode } from 'react';
import { CapsuleGeometry, CylinderGeometry } from 'three';
import type { BoardSpot } from '../../layout/boardSpot.ts';
import { levelSizeOf } from '../../layout/boardSpot.ts';
import { Placed } from '../Placed.tsx';
import { useOwned } from '../sceneView.ts';
import { Prop } from './Prop.tsx';
import { caster, joined, painted, propOf, SHINES } from './paint.ts';
import { inset, outlinedSlab } from './shapes.ts';

const BRASS = '#e0a93a';
const HEIGHT = 0.3;

/** A brass rail on a tray of felt, with room for the orders that have been passed. */
export function Rail({ spot }: { spot: BoardSpot }): ReactNode {
  const { width, height } = levelSizeOf(spot, 0);
  const shape = useOwned(() => {
    const size = { width, height };
    const [end, far] = [width / 2 - 0.16, 0.3 - height / 2];
    const rod = new CapsuleGeometry(0.06, 2 * end, 3, 8)
      .rotateZ(Math.PI / 2)
      .translate(0, far, HEIGHT);
    const posts = [-end, end].map((x) =>
      new CylinderGeometry(0.07, 0.11, HEIGHT, 10)
        .rotateX(-Math.PI / 2)
        .translate(x, far, HEIGHT / 2),
    );
    const felt = outlinedSlab(size, 0.004, 0.2, '#5b2f2a').translate(0, 0, 0.008);
    return propOf(
      joined(felt, ...[rod, ...posts].map((piece) => painted(piece, BRASS, SHINES.glaze))),
      caster(inset(size, 0.05), 0.14).translate(0, 0, 0.1),
    );
  }, [width, height]);

  return (
    <Placed camera={spot.camera}>
      <Prop shape={shape} />
    </Placed>
  );
}
