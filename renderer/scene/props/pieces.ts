import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  LatheGeometry,
  SplineCurve,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

// Things on the table are put together from painted pieces, in tiles, with z up.

/** How a surface takes the light, from 0, chalk, over glaze to 1, polished metal. */
export const SHINES = { matt: 0, glaze: 0.4, metal: 1 } as const;

export type Profile = readonly (readonly [radius: number, height: number])[];

const SIDES = 32;

/** A piece turned on a lathe. The profile starts underneath, and goes out, up and back in. */
export function turned(profile: Profile, sides = SIDES): BufferGeometry {
  const points = new SplineCurve(profile.map(([radius, height]) => new Vector2(radius, height)));
  return new LatheGeometry(points.getPoints(2 * profile.length), sides).rotateX(Math.PI / 2);
}

/** Gives a piece its colour. With `ink` at 0 it has no outline. */
export function painted(
  piece: BufferGeometry,
  colour: string,
  shine: number = SHINES.matt,
  ink = 1,
): BufferGeometry {
  const { count } = piece.getAttribute('position');
  const paint = [...new Color(colour).toArray(), shine];
  const paints = Float32Array.from({ length: 4 * count }, (_, index) => paint[index % 4]);
  const outwards = Float32Array.from(piece.getAttribute('normal').array, (part) => ink * part);
  if (!piece.index) piece.setIndex(Array.from({ length: count }, (_, vertex) => vertex));
  return piece
    .deleteAttribute('uv')
    .setAttribute('paint', new BufferAttribute(paints, 4))
    .setAttribute('outward', new BufferAttribute(outwards, 3));
}

export function joined(...pieces: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(pieces);
}
