import type { Cell } from '../../engine/cloth/cloth.ts';
import type { Mat } from '../motion/mat.ts';
import type { PointerId } from './seatPointer.ts';

export interface Spot {
  readonly mat: Mat;
  readonly cell: Cell;
}

/** Stirs each tile that a cursor comes over, once, so that a cursor at rest costs no frames. */
export class Brusher {
  private readonly spots = new Map<PointerId, Spot>();

  /** With null, the cursor is over no cloth that it could take. */
  hover(pointer: PointerId, spot: Spot | null): void {
    const last = this.spots.get(pointer);
    if (!spot) {
      this.spots.delete(pointer);
      return;
    }
    const { mat, cell } = spot;
    if (last?.mat !== mat || last.cell.x !== cell.x || last.cell.y !== cell.y) mat.brush(cell);
    this.spots.set(pointer, spot);
  }
}
