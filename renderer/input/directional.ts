import { type Cloth, extentOf } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Direction, type Move, SIGN_OF } from '../../engine/cloth/move.ts';

/** Keys and pads have no cursor: one of these is pressed, and then a direction. */
export type FoldKind = 'over' | 'under' | 'half';

/** The flap travels the way that was pressed. Null where the cloth has no such fold. */
export function directionalMove(cloth: Cloth, kind: FoldKind, toward: Direction): Move | null {
  const length = extentOf(cloth)[AXIS_OF[toward]];
  const flap = kind === 'half' ? length / 2 : 1;
  if (length === 1 || !Number.isInteger(flap)) return null;
  return { toward, line: SIGN_OF[toward] > 0 ? flap : length - flap, over: kind !== 'under' };
}
