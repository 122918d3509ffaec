import { TEXTURE_COORDINATES, TRIANGLES, VERTICES } from '../grid.ts';
import { shapeCloth } from '../shape.ts';
import { stillSwing } from '../swing.ts';

export function meshOf(swing, angle = 0, bend = 0) {
  const positions = new Float32Array(3 * VERTICES);
  shapeCloth({ swing, angle, bend }, positions);
  return positions;
}

export const meshAtRest = (pose) => meshOf(stillSwing(pose));

/** Looks straight down at a point, and says what spot of the flat cloth, in tiles, is uppermost. */
export function topSpotAt(positions, x, y) {
  let top = null;
  for (let corner = 0; corner < TRIANGLES.length; corner += 3) {
    const a = 3 * TRIANGLES[corner];
    const b = 3 * TRIANGLES[corner + 1];
    const c = 3 * TRIANGLES[corner + 2];
    const side = (p, q) =>
      (positions[p] - x) * (positions[q + 1] - y) - (positions[q] - x) * (positions[p + 1] - y);
    const [wa, wb, wc] = [side(b, c), side(c, a), side(a, b)];
    const area = wa + wb + wc;
    if (Math.abs(area) < 1e-9 || wa * area < 0 || wb * area < 0 || wc * area < 0) continue;

    const blend = (valueAt) =>
      (wa * valueAt(a / 3) + wb * valueAt(b / 3) + wc * valueAt(c / 3)) / area;
    const z = blend((vertex) => positions[3 * vertex + 2]);
    if (top && top.z > z) continue;
    top = {
      z,
      x: 4 * blend((vertex) => TEXTURE_COORDINATES[2 * vertex]),
      y: 4 * blend((vertex) => TEXTURE_COORDINATES[2 * vertex + 1]),
    };
  }
  return top;
}
