import { FLOOR } from '../layout/view.ts';
import { type Figure, offsetOf } from './figure.ts';
import type { Grid } from './grid.ts';
import { bridgeHinges } from './hinges.ts';
import { swellCloth } from './swell.ts';
import { placeTiles } from './tiles.ts';

/** The vertices of one cloth, written anew for each figure. */
export class Shape {
  /** x, y and z of every vertex of the grid, in tiles from the mat's origin. */
  readonly positions: Float32Array;
  /**
   * Each vertex's height without the swell. Layers come in the same order by either, and by this
   * one a flat shadow can lie between two of them.
   */
  readonly depths: Float32Array;
  /** How far the cloth had to be lifted to clear the table, as it is while a flap passes under. */
  lift = 0;

  constructor(readonly grid: Grid) {
    this.positions = new Float32Array(3 * grid.vertices);
    this.depths = new Float32Array(grid.vertices);
  }

  take(figure: Figure): this {
    placeTiles(figure, this.grid, this.positions);
    bridgeHinges(this.grid, this.positions);
    this.layOnMat(figure);
    swellCloth(figure, this.positions);
    this.clearTable();
    return this;
  }

  private layOnMat({ swing, angle }: Figure): void {
    const { positions, depths } = this;
    const { x, y } = offsetOf(swing, angle);
    for (let vertex = 0; vertex < depths.length; vertex++) {
      positions[3 * vertex] += x;
      positions[3 * vertex + 1] += y;
      depths[vertex] = positions[3 * vertex + 2];
    }
  }

  private clearTable(): void {
    const { positions, depths } = this;
    let lowest = Infinity;
    for (let vertex = 0; vertex < depths.length; vertex++)
      lowest = Math.min(lowest, depths[vertex], positions[3 * vertex + 2]);
    const lift = FLOOR - lowest;
    for (let vertex = 0; vertex < depths.length; vertex++) {
      positions[3 * vertex + 2] += lift;
      depths[vertex] += lift;
    }
    this.lift = lift;
  }
}
