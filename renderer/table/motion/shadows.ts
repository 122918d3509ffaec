import { ALL_TILES, has, NO_TILES, SIDE } from '../../../engine/cloth/tiles.ts';
import { mix, type Point } from '../layout/geometry.ts';
import { SHADOW_SLANT } from '../layout/lamp.ts';
import { FLOOR } from '../layout/mat.ts';
import { type Grid, INSET } from './grid.ts';
import { type MotionState, settlingOf } from './motionState.ts';
import type { Panel } from './pile.ts';
import { panelsOf } from './pile.ts';
import type { Shape } from './shape.ts';
import { geometryOf, spacingOf } from './stepGeometry.ts';

// Each panel casts one soft-edged quad, drawn just below it, which darkens all that lies lower.
// That gives contact shadows between layers, and the shadow of a lifted flap, without a shadow map.

export const MOST_SHADOWS = ALL_TILES.length + 1;

/** Four vertices for each shadow. */
export interface ShadowBuffers {
  /** The position of each vertex: x, y and z. */
  readonly positions: Float32Array;
  /** The distance inside the shadow's first two edges, then its width along each axis. */
  readonly edges: Float32Array;
  /** Blur, strength, and the depth below which the shadow darkens things. */
  readonly styles: Float32Array;
}

const CONTACT_OFFSET: Point = { x: 0.016, y: 0.026 };

const CONTACT_BLUR = 0.085;
const BLUR_BY_DROP = 0.16;
const CONTACT_STRENGTH = 0.46;
const LOOSE_STRENGTH = 0.4;
const LOOSE_DROP = 0.3;
/** Shadows reach out over the hinges, or a seam would show between two panels. */
const SPREAD = 0.6 * INSET;
/** A shadow seen edge-on is blurred as if it were this wide, to keep its quad finite. */
const NARROWEST = 0.3;

interface Corner extends Point {
  readonly z: number;
  readonly blur: number;
  readonly strength: number;
  readonly depth: number;
}

/** Fills the buffers for a shape that was updated to this state. Returns the number of shadows. */
export function castShadows(state: MotionState, shape: Shape, out: ShadowBuffers): number {
  const { grid, positions, depths, lift } = shape;
  const { step } = state.transition;
  const { second } = state;
  const { layerings } = geometryOf(step);
  const panels = second ? panelsOf(step.after, second.step.after) : geometryOf(step).panels;

  const [before, after] = layerings;
  const progress = settlingOf(state);
  const gap = Math.min(before.spacing, after.spacing, FLOOR) / 2;
  // Risen cloth must not shade itself, so no shadow is drawn higher than the cloth would lie.
  const ceiling = Math.max(...before.heights, ...after.heights);
  const looseness = Math.min(1, Math.max(0, lift) / LOOSE_DROP);
  const staying: Corner[] = [];

  panels.forEach((panel, index) => {
    const restZ = mix(before.heights[panel.first], after.heights[panel.first], progress);
    const stackSize = mix(before.stackSizes[panel.first], after.stackSizes[panel.first], progress);
    const stays = !has(step.flap, panel.first) && !has(second?.step.flap ?? NO_TILES, panel.first);
    // The lowest layer casts the shadow of its whole stack, whose rolled edges stand out beyond it.
    const stackHeight = restZ < FLOOR + gap ? (stackSize - 1) * before.spacing : 0;
    const corners = cornersOf(panel, grid).map((vertex): Corner => {
      const drop = Math.max(0, depths[vertex] - restZ);
      const contact = CONTACT_STRENGTH / stackSize ** 0.2;
      const corner = {
        x: positions[3 * vertex] + CONTACT_OFFSET.x + SHADOW_SLANT.x * (drop + stackHeight),
        y: positions[3 * vertex + 1] + CONTACT_OFFSET.y + SHADOW_SLANT.y * (drop + stackHeight),
        z: Math.max(0, restZ - spacingOf(state)),
        blur: CONTACT_BLUR + BLUR_BY_DROP * (drop + 2 * stackHeight),
        strength: mix(
          contact,
          stays ? 0 : LOOSE_STRENGTH / stackSize,
          Math.min(1, drop / LOOSE_DROP),
        ),
        depth: Math.min(depths[vertex], ceiling) - gap,
      };
      if (stays && looseness > 0) staying.push(corner);
      return corner;
    });
    writeQuad(out, index, corners);
  });
  if (staying.length === 0) return panels.length;

  // Once lifted, the layers that stay cast one shadow together: their own would pile up in blotches.
  const shared = { ...staying[0], z: 0, depth: gap, strength: LOOSE_STRENGTH * looseness };
  writeQuad(
    out,
    panels.length,
    boxAround(staying).map((point) => ({ ...shared, ...point })),
  );
  return panels.length + 1;
}

function boxAround(points: readonly Point[]): Point[] {
  const ends = (axis: 'x' | 'y'): number[] => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  };
  return ends('y').flatMap((y) => ends('x').map((x) => ({ x, y })));
}

/** North-west, north-east, south-west and south-east, as on the flat cloth. */
function cornersOf({ first, last }: Panel, grid: Grid): number[] {
  const width = (last % SIDE) - (first % SIDE);
  const far = grid.tileQuads;
  return [
    grid.tileVertex(first, 0, 0),
    grid.tileVertex(first + width, far, 0),
    grid.tileVertex(last - width, 0, far),
    grid.tileVertex(last, far, far),
  ];
}

function writeQuad(
  { positions, edges, styles }: ShadowBuffers,
  index: number,
  corners: Corner[],
): void {
  const u = { x: corners[1].x - corners[0].x, y: corners[1].y - corners[0].y };
  const v = { x: corners[2].x - corners[0].x, y: corners[2].y - corners[0].y };
  const area = Math.abs(u.x * v.y - u.y * v.x);
  const widthU = area / (Math.hypot(v.x, v.y) || 1);
  const widthV = area / (Math.hypot(u.x, u.y) || 1);

  corners.forEach(({ x, y, z, blur, strength, depth }, corner) => {
    const atEndU = corner % 2;
    const atEndV = corner >> 1;
    const outU = (2 * atEndU - 1) * (blur + SPREAD);
    const outV = (2 * atEndV - 1) * (blur + SPREAD);
    const growU = outU / Math.max(widthU, NARROWEST);
    const growV = outV / Math.max(widthV, NARROWEST);
    const vertex = 4 * index + corner;
    positions[3 * vertex] = x + growU * u.x + growV * v.x;
    positions[3 * vertex + 1] = y + growU * u.y + growV * v.y;
    positions[3 * vertex + 2] = z;
    edges[4 * vertex] = SPREAD + atEndU * widthU + outU;
    edges[4 * vertex + 1] = SPREAD + atEndV * widthV + outV;
    edges[4 * vertex + 2] = widthU + 2 * SPREAD;
    edges[4 * vertex + 3] = widthV + 2 * SPREAD;
    styles[3 * vertex] = blur;
    styles[3 * vertex + 1] = strength;
    styles[3 * vertex + 2] = depth;
  });
}
