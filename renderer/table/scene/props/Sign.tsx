import type { ReactNode } from 'react';
import type { BoardSpot } from '../../layout/boardSpot.ts';
import { Placed } from '../Placed.tsx';
import { useOwned } from '../sceneView.ts';
import { Prop } from './Prop.tsx';
import { caster, joined, propOf, SHINES } from './paint.ts';
import { inset, outlinedSlab, slab } from './shapes.ts';

const PAPER = '#fffaf0';
/** It stands a little steeper than square to the eye. */
const STEEPER = 0.2;

/** A wooden sign that stands on the table, and fills its spot. What it says is written over it. */
export function Sign({ spot }: { spot: BoardSpot }): ReactNode {
  const { camera, size } = spot;
  const lean = camera.view.tilt + STEEPER;
  const shape = useOwned(() => {
    const face = inset(size, 0.06);
    const half = face.height / 2;
    const frame = outlinedSlab(face, 0.3, 0.08, '#8a5630');
    const front = joined(frame, slab(inset(face, 0.06), 0.31, 0.03, PAPER, SHINES.ink)).translate(
      0,
      -half,
      -0.3,
    );
    const depth = 2 * face.height * Math.cos(lean);

    const shadow = caster({ width: face.width, height: depth * 0.6 }, 0.16).translate(
      0,
      -0.3 * depth,
      half,
    );
    return propOf(front.rotateX(-lean), shadow);
  }, [size.width, size.height, lean]);
  const anchor = {
    x: camera.anchor.x,
    y: camera.anchor.y + (size.height / 2 - 0.04) * camera.tile,
  };

  return (
    <Placed camera={{ ...camera, anchor }}>
      <Prop shape={shape} position-z={0.02} />
    </Placed>
  );
}
