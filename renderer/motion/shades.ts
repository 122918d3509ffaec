import { isTurnOver } from '../../engine/cloth/move.ts';
import { ALL_TILES, has } from '../../engine/cloth/tiles.ts';
import { mix } from '../layout/geometry.ts';
import { fillTile, forEachHinge, HINGE_QUADS } from './grid.ts';
import { rigOf } from './rig.ts';
import { type Figure, progressOf } from './shape.ts';

const BURIED_SHADES = [0.93, 0.82];
const GOING_UNDER_SHADE = 0.72;

/**
 * Writes a brightness for every vertex. Buried layers are darker by turns, so that they can be
 * counted, and a flap darkens on its way under.
 */
export function shadeCloth({ swing: { step }, angle }: Figure, shades: Float32Array): void {
  const { burials } = rigOf(step);
  const progress = progressOf(angle);
  const goesUnder = !step.move.over && !isTurnOver(step);

  for (const tile of ALL_TILES) {
    let shade = mix(shadeAt(burials[0][tile]), shadeAt(burials[1][tile]), progress);
    if (goesUnder && has(step.flap, tile)) shade *= mix(1, GOING_UNDER_SHADE, Math.sin(angle));
    fillTile(shades, tile, shade);
  }

  forEachHinge((first, stride) => {
    for (let quad = 1; quad < HINGE_QUADS; quad++) {
      const last = first + HINGE_QUADS * stride;
      shades[first + quad * stride] = mix(shades[first], shades[last], quad / HINGE_QUADS);
    }
  });
}

function shadeAt(burial: number): number {
  return burial === 0 ? 1 : BURIED_SHADES[burial % 2];
}
