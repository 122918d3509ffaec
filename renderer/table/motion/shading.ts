import { isTurnOver } from '../../../engine/cloth/move.ts';
import { ALL_TILES, has, type Tile } from '../../../engine/cloth/tiles.ts';
import { mix } from '../layout/geometry.ts';
import type { Creases } from './creases.ts';
import { isCreasedAfter } from './creases.ts';
import type { Grid } from './grid.ts';
import { type MotionState, settlingOf } from './motionState.ts';
import type { Layering } from './pile.ts';
import { geometryOf } from './stepGeometry.ts';

const BURIED_SHADES = [0.95, 0.84];
/** Across a hinge that has been folded: a ridge that catches the light, and its shade. */
const CREASE_SHADES = [1.08, 0.78, 0.88];
const GOING_UNDER_SHADE = 0.74;
/** Single layers are dimmer than thicker parts, so that a flap tucked underneath can be noticed. */
const SINGLE_LAYER_SHADE = 0.925;

/**
 * Writes a brightness for every vertex. Buried layers alternate in shade, so that they can be
 * counted, and a flap darkens on its way under.
 */
export function shadeCloth(
  state: MotionState,
  creases: Creases,
  grid: Grid,
  shades: Float32Array,
): void {
  const {
    transition: { step },
    angle,
  } = state;
  const { layerings } = geometryOf(step);
  const progress = settlingOf(state);
  const goesUnder = !step.move.over && !isTurnOver(step);

  for (const tile of ALL_TILES) {
    let shade = mix(shadeIn(layerings[0], tile), shadeIn(layerings[1], tile), progress);
    if (goesUnder && has(step.flap, tile)) shade *= mix(1, GOING_UNDER_SHADE, Math.sin(angle));
    grid.fillTile(shades, tile, shade);
  }

  const quads = grid.hingeQuads;
  for (const { first, stride, axis, after } of grid.hingeRuns) {
    const last = first + quads * stride;
    const isCreased = creases[axis].includes(after) && !isCreasedAfter(step.before, axis, after);
    for (let quad = 1; quad < quads; quad++) {
      const shade = mix(shades[first], shades[last], quad / quads);
      shades[first + quad * stride] = isCreased ? shade * CREASE_SHADES[quad - 1] : shade;
    }
  }
}

function shadeIn({ tilesAbove, stackSizes }: Layering, tile: Tile): number {
  if (tilesAbove[tile] > 0) return BURIED_SHADES[tilesAbove[tile] % 2];
  return stackSizes[tile] === 1 && stackSizes.some((stackSize) => stackSize > 1)
    ? SINGLE_LAYER_SHADE
    : 1;
}

import type { Shape } from './shape.ts';

/** Writes a normal for every vertex, from its four neighbours. The shader normalises them. */
export function findNormals({ grid: { lines }, positions }: Shape, normals: Float32Array): void {
  for (let row = 0; row < lines; row++) {
    for (let column = 0; column < lines; column++) {
      const at = 3 * (row * lines + column);
      const west = column > 0 ? at - 3 : at;
      const east = column < lines - 1 ? at + 3 : at;
      const north = row > 0 ? at - 3 * lines : at;
      const south = row < lines - 1 ? at + 3 * lines : at;
      const ux = positions[east] - positions[west];
      const uy = positions[east + 1] - positions[west + 1];
      const uz = positions[east + 2] - positions[west + 2];
      const vx = positions[south] - positions[north];
      const vy = positions[south + 1] - positions[north + 1];
      const vz = positions[south + 2] - positions[north + 2];
      normals[at] = uy * vz - uz * vy;
      normals[at + 1] = uz * vx - ux * vz;
      normals[at + 2] = ux * vy - uy * vx;
    }
  }
}
