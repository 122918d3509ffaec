import type { Axis, Cloth } from '../../../engine/cloth/cloth.ts';
import { AXES } from '../../../engine/cloth/cloth.ts';
import { has, SIDE } from '../../../engine/cloth/tiles.ts';

/** For each axis, the columns or rows of the flat cloth that have a crease after them. */
export type Creases = Readonly<Record<Axis, readonly number[]>>;

export const NO_CREASES: Creases = { x: [], y: [] };

/** A crease runs right across the cloth, so the first row or column shows them all. */
export function isCreasedAfter({ mirrored }: Cloth, axis: Axis, index: number): boolean {
  const stride = axis === 'x' ? 1 : SIDE;
  return has(mirrored[axis], index * stride) !== has(mirrored[axis], (index + 1) * stride);
}

/** Gives `creases` itself if the cloth has no others. */
export function withCreasesOf(cloth: Cloth, creases: Creases): Creases {
  const lines = Array.from({ length: SIDE - 1 }, (_, index) => index);
  const [x, y] = AXES.map((axis) =>
    lines.filter((index) => creases[axis].includes(index) || isCreasedAfter(cloth, axis, index)),
  );
  return x.length + y.length > creases.x.length + creases.y.length ? { x, y } : creases;
}
