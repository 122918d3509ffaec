import { isTurnOver } from '../../engine/cloth/move.ts';
import { ALL_TILES, has, type Tile } from '../../engine/cloth/tiles.ts';
import { mix } from '../layout/geometry.ts';
import { type Figure, progressOf } from './figure.ts';
import type { Grid } from './grid.ts';
import type { Pile } from './pile.ts';
import { rigOf } from './rig.ts';

const BURIED_SHADES = [0.95, 0.84];
const GOING_UNDER_SHADE = 0.74;
/** Beside thicker parts one layer is dimmer, which gives away a flap that is tucked under. */
const SINGLE_LAYER_SHADE = 0.925;

/**
 * Writes a brightness for every vertex. Buried layers are darker by turns, so that they can be
 * counted, and a flap darkens on its way under.
 */
export function shadeCloth(
  { swing: { step }, angle }: Figure,
  grid: Grid,
  shades: Float32Array,
): void {
  const { piles } = rigOf(step);
  const progress = progressOf(angle);
  const goesUnder = !step.move.over && !isTurnOver(step);

  for (const tile of ALL_TILES) {
    let shade = mix(shadeIn(piles[0], tile), shadeIn(piles[1], tile), progress);
    if (goesUnder && has(step.flap, tile)) shade *= mix(1, GOING_UNDER_SHADE, Math.sin(angle));
    grid.fillTile(shades, tile, shade);
  }

  const quads = grid.hingeQuads;
  for (const { first, stride } of grid.hingeRuns) {
    const last = first + quads * stride;
    for (let quad = 1; quad < quads; quad++)
      shades[first + quad * stride] = mix(shades[first], shades[last], quad / quads);
  }
}

function shadeIn({ burials, crowds }: Pile, tile: Tile): number {
  if (burials[tile] > 0) return BURIED_SHADES[burials[tile] % 2];
  return crowds[tile] === 1 && crowds.some((crowd) => crowd > 1) ? SINGLE_LAYER_SHADE : 1;
}
