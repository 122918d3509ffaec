import type { ReactNode, Ref } from 'react';
import type { Group } from 'three';
import { CircleGeometry } from 'three';
import type { ClothAnimation } from '../../motion/clothAnimation.ts';
import { INSET } from '../../motion/grid.ts';
import { creaseOf } from '../../motion/stepGeometry.ts';
import { once } from '../once.ts';
import { Prop } from '../props/Prop.tsx';
import { painted, propOf, SHINES } from '../props/paint.ts';

const CHALK = '#fff6dc';
const SIZE = 0.13;

/** It points east, from the origin. */
const notch = once(() =>
  propOf(painted(new CircleGeometry(SIZE, 3).translate(-SIZE, 0, 0.012), CHALK, SHINES.ink, 0)),
);

/**
 * A tailor's chalk marks on the mat, at both ends of a crease. The flap may hide the thread between
 * them.
 */
export function Notches({ ref }: { ref: Ref<Group> }): ReactNode {
  return (
    <group ref={ref}>
      <Prop shape={notch()} />
      <Prop shape={notch()} rotation-z={Math.PI} />
    </group>
  );
}

export function placeNotches(
  notches: Group,
  { animator: { held }, preview }: ClothAnimation,
): void {
  notches.visible = held !== null;
  if (!held) return;
  const { middle, length, runsAlong } = creaseOf(held.transition, held.angle);
  notches.position.set(middle.x, middle.y, 0);
  notches.rotation.z = runsAlong === 'x' ? 0 : Math.PI / 2;
  notches.children.forEach((mark, end) => {
    mark.position.x = (end - 0.5) * (length - 2 * INSET);
    mark.scale.setScalar(preview?.commits ? 1 : 0.6);
  });
}
