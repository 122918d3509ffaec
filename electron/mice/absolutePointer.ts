import type { Input } from './backEnd.ts';

type Move = Extract<Input, { type: 'move' }>;

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Turns the positions of a tablet, or of a virtual machine's pointer, into moves. */
export class AbsolutePointer {
  private x?: number;
  private y?: number;

  constructor(
    private readonly xRange: Range,
    private readonly yRange: Range,
  ) {}

  /** Devices leave out an axis that has not changed. There is no move until both are known. */
  moveTo(at: number, x = this.x, y = this.y): Move[] {
    const from = { x: this.x, y: this.y };
    this.x = x;
    this.y = y;
    if (x === undefined || y === undefined || (x === from.x && y === from.y)) return [];
    const [dx, dy] = [x - (from.x ?? x), y - (from.y ?? y)];
    return [{ type: 'move', at, dx, dy, x: share(x, this.xRange), y: share(y, this.yRange) }];
  }
}

function share(value: number, { min, max }: Range): number {
  return max > min ? Math.min(Math.max((value - min) / (max - min), 0), 1) : 0;
}
