import type { Cell } from '../../engine/cloth/cloth.ts';
import type { ClothAnimation } from '../table/motion/clothAnimation.ts';
import type { PointerId } from './device.ts';

export interface Spot {
  readonly animation: ClothAnimation;
  readonly cell: Cell;
}

/** Stirs each tile that a cursor comes over, once, so that a cursor at rest costs no frames. */
export class HoverTracker {
  private readonly spots = new Map<PointerId, Spot>();

  /** With null, the cursor is over no cloth that it could take. */
  hover(pointer: PointerId, spot: Spot | null): void {
    const last = this.spots.get(pointer);
    if (!spot) {
      this.spots.delete(pointer);
      return;
    }
    const { animation, cell } = spot;
    if (last?.animation !== animation || last.cell.x !== cell.x || last.cell.y !== cell.y)
      animation.brush(cell);
    this.spots.set(pointer, spot);
  }
}
