import { BufferGeometry } from 'three';

/** Two triangles on the corners north-west, north-east, south-west and south-east. */
const QUAD = [0, 1, 2, 1, 3, 2];

/** A geometry with room for so many separate quads, of four vertices each. */
export function quads(most: number): BufferGeometry {
  const corners = Array.from({ length: most }, (_, quad) =>
    QUAD.map((corner) => 4 * quad + corner),
  );
  return new BufferGeometry().setIndex(corners.flat());
}

export function showQuads(geometry: BufferGeometry, count: number): void {
  geometry.setDrawRange(0, QUAD.length * count);
}
