import {
  BufferAttribute,
  BufferGeometry,
  CircleGeometry,
  ExtrudeGeometry,
  PlaneGeometry,
  Shape,
} from 'three';
import type { Extent } from '../../layout/geometry.ts';
import { asOutline, joined, painted, SHINES } from './paint.ts';
import { GOLD, lathed } from './tableware.ts';

function roundedOutline({ width, height }: Extent, radius: number): Shape {
  const [x, y] = [width / 2 - radius, height / 2 - radius];
  const outline = new Shape();
  [
    [x, y],
    [-x, y],
    [-x, -y],
    [x, -y],
  ].forEach(([east, south], corner) => {
    outline.absarc(east, south, radius, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
  });
  return outline;
}

function extruded(size: Extent, thickness: number, radius: number): BufferGeometry {
  return new ExtrudeGeometry(roundedOutline(size, radius), {
    depth: thickness,
    bevelEnabled: false,
    curveSegments: 4,
  });
}

/** A plate with round corners, from the origin upward. */
export function slab(
  size: Extent,
  thickness: number,
  radius: number,
  colour: string,
  shine: number = SHINES.matt,
): BufferGeometry {
  return painted(extruded(size, thickness, radius), colour, shine, 0);
}

export function outlinedSlab(
  size: Extent,
  thickness: number,
  radius: number,
  colour: string,
  shine: number = SHINES.matt,
): BufferGeometry {
  const line = 0.028;
  const hull = extruded(inset(size, -line), thickness + line, radius + line).translate(
    0,
    0,
    -line / 4,
  );
  return joined(slab(size, thickness, radius, colour, shine), asOutline(hull));
}

export function inset({ width, height }: Extent, margin: number): Extent {
  return { width: width - 2 * margin, height: height - 2 * margin };
}

/** A star cut in facets, of radius 1. It lies level about the origin, and points north. */
function facetedStar(): BufferGeometry {
  const rim = Array.from({ length: 10 }, (_, point) => {
    const [angle, radius] = [(point * Math.PI) / 5, point % 2 === 0 ? 1 : 0.52];
    return [radius * Math.sin(angle), -radius * Math.cos(angle), 0];
  });
  const facets = rim.flatMap((point, index) => {
    const next = rim[(index + 1) % rim.length];
    return [[0, 0, 0.36], point, next, [0, 0, -0.36], next, point].flat();
  });
  const star = new BufferGeometry().setAttribute(
    'position',
    new BufferAttribute(Float32Array.from(facets), 3),
  );
  star.computeVertexNormals();
  return star;
}

/** `outline` is a share of its radius. Along the facets' own normals the outline would fall apart. */
export function star(outline: number): BufferGeometry {
  return joined(
    painted(facetedStar(), GOLD, SHINES.paper / 2, 0),
    asOutline(facetedStar().scale(1 + outline, 1 + outline, 1 + outline)),
  );
}

/** The dent that a lost star leaves. */
export function starSocket(): BufferGeometry {
  return painted(facetedStar().scale(1, 1, 0.02), '#4a2a14', SHINES.ink, 0);
}

/** A wooden token with a cloche burnt into it. Its radius is 1. */
export function token(): BufferGeometry {
  // biome-ignore format: a profile reads best on a line
  const disc = lathed([[0, 0], [0.9, 0], [1, 0.08], [1, 0.3], [0.92, 0.4], [0.8, 0.37], [0.72, 0.33], [0, 0.33]], 24);
  const burnt = (piece: BufferGeometry): BufferGeometry =>
    painted(piece.translate(0, 0, 0.37), '#6b3a1c', SHINES.ink, 0);
  return joined(
    painted(disc, '#f0c078', SHINES.matt, 0.06),
    burnt(new CircleGeometry(0.44, 12, Math.PI, Math.PI).translate(0, 0.16, 0)),
    burnt(new CircleGeometry(0.1, 8).translate(0, -0.35, 0)),
    burnt(new PlaneGeometry(1.05, 0.11).translate(0, 0.29, 0)),
  );
}
