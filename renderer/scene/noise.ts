import { Dice, luckOf } from '../../engine/dice.ts';
import { mix, smoothed } from '../layout/geometry.ts';

/** Gives a value from -1 to 1 for a point. It repeats with a period of 1 along both axes. */
export type Noise = (x: number, y: number) => number;

/** Smooth noise with so many hills across and down. */
export function tilingNoise(seed: number, columns: number, rows: number): Noise {
  const dice = new Dice(luckOf(seed));
  const knots = Float32Array.from({ length: columns * rows }, () => dice.between(-1, 1));
  return (x, y) => {
    const across = (x - Math.floor(x)) * columns;
    const down = (y - Math.floor(y)) * rows;
    const west = Math.floor(across) % columns;
    const east = (west + 1) % columns;
    const north = (Math.floor(down) % rows) * columns;
    const south = (north + columns) % knots.length;
    const eastward = smoothed(across % 1);
    return mix(
      mix(knots[north + west], knots[north + east], eastward),
      mix(knots[south + west], knots[south + east], eastward),
      smoothed(down % 1),
    );
  };
}
