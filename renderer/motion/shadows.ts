import { ALL_TILES, has, SIDE } from '../../engine/cloth/tiles.ts';
import { mix, type Point } from '../layout/geometry.ts';
import { LAYER, LEAN, seenAt, shownHeight } from '../layout/view.ts';
import { INSET, TILE_QUADS, tileVertex } from './grid.ts';
import type { Panel } from './panels.ts';
import { rigOf } from './rig.ts';
import { type Figure, progressOf } from './shape.ts';

// Each panel casts one soft-edged quad, drawn just below it, which darkens all that lies lower.
// That gives contact shadows between layers, and a shadow that comes loose, without a shadow map.

export const MOST_SHADOWS = ALL_TILES.length + 1;

/** Four vertices for each shadow. */
export interface ShadowBuffers {
  /** x, y and shown height. */
  readonly positions: Float32Array;
  /** The distance inside the shadow's first two edges, then its width between each pair of edges. */
  readonly spots: Float32Array;
  /** Blur and strength. */
  readonly looks: Float32Array;
}

const CONTACT_OFFSET: Point = { x: 0.015, y: 0.025 };
const OFFSET_BY_DROP: Point = { x: 0.3, y: 0.05 };
const CONTACT_BLUR = 0.1;
const BLUR_BY_DROP = 0.12;
const CONTACT_STRENGTH = 0.46;
const LOOSE_STRENGTH = 0.4;
const LOOSE_DROP = 0.25;
/** Shadows reach out over the hinges, or a seam would show between two panels. */
const SPREAD = 0.7 * INSET;
/** A shadow seen edge-on is blurred as if it were this wide, or its quad would have no end. */
const NARROWEST = 0.3;

interface Corner extends Point {
  readonly blur: number;
  readonly strength: number;
  readonly depth: number;
}

/** Fills the buffers for a cloth that `shapeCloth` has shaped. Returns the number of shadows. */
export function castShadows(figure: Figure, cloth: Float32Array, out: ShadowBuffers): number {
  const { step } = figure.swing;
  const { panels, heights, crowds } = rigOf(step);
  const progress = progressOf(figure.angle);
  // Risen cloth must not shade itself, so no shadow is drawn higher than the cloth would lie.
  const ceiling = Math.max(...heights[0], ...heights[1]);
  const staying: Corner[] = [];

  panels.forEach((panel, index) => {
    const restZ = mix(heights[0][panel.first], heights[1][panel.first], progress);
    const crowd = mix(crowds[0][panel.first], crowds[1][panel.first], progress);
    const stays = !has(step.flap, panel.first);
    const corners = cornersOf(panel).map((vertex): Corner => {
      const [x, y, z] = cloth.subarray(3 * vertex, 3 * vertex + 3);
      const drop = Math.max(0, z - restZ);
      const looseness = Math.min(1, drop / LOOSE_DROP);
      const ground = {
        x: x + CONTACT_OFFSET.x + OFFSET_BY_DROP.x * drop,
        y: y + CONTACT_OFFSET.y + OFFSET_BY_DROP.y * drop,
      };
      const corner = {
        ...seenAt(ground, restZ - LAYER / 2),
        blur: CONTACT_BLUR + BLUR_BY_DROP * drop,
        depth: shownHeight(Math.min(z, ceiling) - LAYER / 2),
      };
      if (stays) staying.push({ ...corner, strength: LOOSE_STRENGTH * looseness });
      const loose = stays ? 0 : LOOSE_STRENGTH / crowd;
      return { ...corner, strength: mix(CONTACT_STRENGTH / crowd ** 0.3, loose, looseness) };
    });
    writeQuad(out, index, corners);
  });
  if (staying.length === 0) return panels.length;

  // Once lifted, the layers that stay cast one shadow together: their own would pile up in blotches.
  writeQuad(out, panels.length, boxAround(staying));
  return panels.length + 1;
}

function boxAround(corners: readonly Corner[]): Corner[] {
  const ends = (axis: 'x' | 'y'): number[] => {
    const values = corners.map((corner) => corner[axis]);
    return [Math.min(...values), Math.max(...values)];
  };
  return ends('y').flatMap((y) => ends('x').map((x) => ({ ...corners[0], x, y })));
}

/** North-west, north-east, south-west and south-east, as on the flat cloth. */
function cornersOf({ first, last }: Panel): number[] {
  const width = (last % SIDE) - (first % SIDE);
  return [
    tileVertex(first, 0, 0),
    tileVertex(first + width, TILE_QUADS, 0),
    tileVertex(last - width, 0, TILE_QUADS),
    tileVertex(last, TILE_QUADS, TILE_QUADS),
  ];
}

function writeQuad(out: ShadowBuffers, index: number, corners: Corner[]): void {
  const u = { x: corners[1].x - corners[0].x, y: corners[1].y - corners[0].y };
  const v = { x: corners[2].x - corners[0].x, y: corners[2].y - corners[0].y };
  const area = Math.abs(u.x * v.y - u.y * v.x);
  const widthU = area / (Math.hypot(v.x, v.y) || 1);
  const widthV = area / (Math.hypot(u.x, u.y) || 1);

  corners.forEach(({ x, y, blur, strength, depth }, corner) => {
    const [atEndU, atEndV] = [corner % 2, corner >> 1];
    const [outU, outV] = [(2 * atEndU - 1) * (blur + SPREAD), (2 * atEndV - 1) * (blur + SPREAD)];
    const [growU, growV] = [outU / Math.max(widthU, NARROWEST), outV / Math.max(widthV, NARROWEST)];
    const vertex = 4 * index + corner;
    // The scene leans everything by its height, so that lean is taken off here.
    out.positions.set(
      [
        x + growU * u.x + growV * v.x - LEAN.x * depth,
        y + growU * u.y + growV * v.y - LEAN.y * depth,
        depth,
      ],
      3 * vertex,
    );
    out.spots.set(
      [
        SPREAD + atEndU * widthU + outU,
        SPREAD + atEndV * widthV + outV,
        widthU + 2 * SPREAD,
        widthV + 2 * SPREAD,
      ],
      4 * vertex,
    );
    out.looks.set([blur, strength], 2 * vertex);
  });
}
