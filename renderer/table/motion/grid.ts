import type { Axis } from '../../../engine/cloth/cloth.ts';
import { SIDE, type Tile } from '../../../engine/cloth/tiles.ts';
import type { Quality } from '../../../engine/formats/quality.ts';

/** A tile stops this far short of its cell on each side, which leaves room for the hinges. */
export const INSET = 0.05;

/** A run of vertices across a hinge: the one before the hinge, and the stride to the next. */
export interface HingeRun {
  readonly first: number;
  readonly stride: number;
  /** The hinge comes after this column along x, or this row along y. */
  readonly axis: Axis;
  readonly after: number;
  /** The tiles on its two sides. */
  readonly tiles: readonly [Tile, Tile];
}

/** The cloth as one square grid of shared vertices, so that it cannot tear. */
export class Grid {
  /** The number of vertices along each side. */
  readonly lines: number;
  readonly vertices: number;
  /** Three vertices for each triangle. */
  readonly triangles: Uint16Array;
  /** Two for each vertex: its place on a picture of the flat cloth, from the north-west. */
  readonly textureCoordinates: Float32Array;
  /**
   * First along x on the rows of tiles, then along y on every column, the new ones too. Bridging
   * in that order makes rolled hinges nest, and wraps them around corners.
   */
  readonly hingeRuns: readonly HingeRun[];
  /** The vertices on the edge of the cloth, clockwise from the north-west corner. */
  readonly border: readonly number[];
  private readonly pitch: number;

  /** Both counts are even, so that a mirrored tile has its diagonals where an upright one has. */
  constructor(
    readonly tileQuads: number,
    readonly hingeQuads: number,
  ) {
    this.pitch = tileQuads + hingeQuads;
    this.lines = SIDE * this.pitch - hingeQuads + 1;
    this.vertices = this.lines * this.lines;
    this.triangles = this.triangulate();
    this.hingeRuns = this.findHingeRuns();
    this.border = this.findBorder();
    this.textureCoordinates = Float32Array.from({ length: 2 * this.vertices }, (_, index) => {
      const vertex = index >> 1;
      const line = index % 2 === 0 ? vertex % this.lines : Math.floor(vertex / this.lines);
      return this.flatPosition(line) / SIDE;
    });
  }

  /** One of a tile's own vertices, counted from its north-west corner on the flat cloth. */
  tileVertex(tile: Tile, column: number, row: number): number {
    const north = Math.floor(tile / SIDE) * this.pitch;
    return (north + row) * this.lines + (tile % SIDE) * this.pitch + column;
  }

  /** Gives a value to all of a tile's vertices. */
  fillTile(values: Float32Array, tile: Tile, value: number): void {
    for (let row = 0; row <= this.tileQuads; row++) {
      const first = this.tileVertex(tile, 0, row);
      values.fill(value, first, first + this.tileQuads + 1);
    }
  }

  /** Where a grid line lies on the flat cloth, in tiles. */
  flatPosition(line: number): number {
    const tile = Math.floor(line / this.pitch);
    const step = line % this.pitch;
    return step <= this.tileQuads
      ? tile + INSET + (step * (1 - 2 * INSET)) / this.tileQuads
      : tile + 1 - INSET + ((step - this.tileQuads) * 2 * INSET) / this.hingeQuads;
  }

  private findHingeRuns(): HingeRun[] {
    const { lines, pitch, tileQuads } = this;
    const all = Array.from({ length: lines }, (_, line) => line);
    const onTiles = all.filter((line) => line % pitch <= tileQuads);
    const beforeHinges = all.slice(0, -1).filter((line) => line % pitch === tileQuads);
    const tileAt = (column: number, row: number): Tile =>
      Math.floor(row / pitch) * SIDE + Math.floor(column / pitch);
    const runAt = (column: number, row: number, axis: Axis): HingeRun => {
      const tile = tileAt(column, row);
      return {
        first: row * lines + column,
        stride: axis === 'x' ? 1 : lines,
        axis,
        after: Math.floor((axis === 'x' ? column : row) / pitch),
        tiles: [tile, tile + (axis === 'x' ? 1 : SIDE)],
      };
    };
    return [
      ...onTiles.flatMap((row) => beforeHinges.map((column) => runAt(column, row, 'x'))),
      ...all.flatMap((column) => beforeHinges.map((row) => runAt(column, row, 'y'))),
    ];
  }

  private findBorder(): number[] {
    const last = this.lines - 1;
    const side = (first: number, stride: number): number[] =>
      Array.from({ length: last }, (_, step) => first + step * stride);
    return [
      ...side(0, 1),
      ...side(last, this.lines),
      ...side(this.vertices - 1, -1),
      ...side(last * this.lines, -this.lines),
    ];
  }

  /** The diagonals alternate. Layers whose diagonals differed would cross when they twist. */
  private triangulate(): Uint16Array {
    const corners: number[] = [];
    for (let row = 0; row < this.lines - 1; row++) {
      for (let column = 0; column < this.lines - 1; column++) {
        const northWest = row * this.lines + column;
        const northEast = northWest + 1;
        const southWest = northWest + this.lines;
        const southEast = southWest + 1;
        if ((row + column) % 2 === 0)
          corners.push(northWest, northEast, southEast, northWest, southEast, southWest);
        else corners.push(northWest, northEast, southWest, northEast, southEast, southWest);
      }
    }
    return Uint16Array.from(corners);
  }
}

const COARSE = new Grid(2, 4);
const FINE = new Grid(4, 4);

export const GRIDS: Readonly<Record<Quality, Grid>> = { low: COARSE, medium: COARSE, high: FINE };
