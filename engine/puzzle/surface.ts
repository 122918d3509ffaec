import { AXES, type Axis, type Cloth, extentOf, type Size, topOf } from '../cloth/cloth.ts';
import { AXIS_OF, type Move, SIGN_OF } from '../cloth/move.ts';
import { type Tile, type TileSet, tileSet } from '../cloth/tiles.ts';

/**
 * The outside of a cloth: the top and bottom tile of each cell, row by row. Folds of all layers
 * never bring a buried tile back, so the search needs no more, and has far fewer states to visit.
 * Equal surfaces are one object.
 */
export interface Surface {
  readonly extent: Size;
  readonly tops: readonly Tile[];
  readonly bottoms: readonly Tile[];
  readonly visible: TileSet;
  /** The tiles on either face: all that further folds can show. */
  readonly outside: TileSet;
}

export interface SurfaceFold {
  readonly move: Move;
  readonly after: Surface;
}

// Both caches are bounded by the few thousand surfaces that exist.
const surfaces = new Map<string, Surface>();
const foldsBySurface = new Map<Surface, readonly SurfaceFold[]>();

export function surfaceOf(cloth: Cloth): Surface {
  const stacks = cloth.stacks.flat();
  return intern(
    extentOf(cloth),
    stacks.map(topOf),
    stacks.map((stack) => stack[0]),
  );
}

export function foldsFrom(surface: Surface): readonly SurfaceFold[] {
  let folds = foldsBySurface.get(surface);
  if (!folds) {
    folds = plainFolds(surface.extent).map((move) => ({ move, after: fold(surface, move) }));
    foldsBySurface.set(surface, folds);
  }
  return folds;
}

/**
 * The folds that the gesture makes: all layers of the smaller side, or of either half. Swinging the
 * larger side only gives one of these turned over.
 */
export function plainFolds(extent: Size): Move[] {
  return AXES.flatMap((axis) => plainFoldsAlong(axis, extent[axis]));
}

function plainFoldsAlong(axis: Axis, length: number): Move[] {
  const [forward, backward] = axis === 'x' ? (['E', 'W'] as const) : (['S', 'N'] as const);
  const moves: Move[] = [];
  for (let flap = 1; 2 * flap <= length; flap++) {
    for (const over of [true, false]) {
      moves.push({ toward: forward, line: flap, over });
      moves.push({ toward: backward, line: length - flap, over });
    }
  }
  return moves;
}

/** Only for plain folds, whose flap never overhangs. */
function fold({ extent, tops, bottoms }: Surface, { toward, line, over }: Move): Surface {
  const axis = AXIS_OF[toward];
  const [from, to] = SIGN_OF[toward] > 0 ? [line, extent[axis]] : [0, line];
  const stride = axis === 'x' ? 1 : extent.x;
  const newTops: Tile[] = [];
  const newBottoms: Tile[] = [];

  for (let cell = 0; cell < tops.length; cell++) {
    const position = Math.floor(cell / stride) % extent[axis];
    if (position < from || position >= to) continue;
    const reflected = 2 * line - 1 - position;
    const isCovered = reflected >= 0 && reflected < extent[axis];
    const landing = cell + (reflected - position) * stride;
    newTops.push(isCovered && over ? bottoms[landing] : tops[cell]);
    newBottoms.push(isCovered && !over ? tops[landing] : bottoms[cell]);
  }
  return intern({ ...extent, [axis]: to - from }, newTops, newBottoms);
}

function intern(extent: Size, tops: Tile[], bottoms: Tile[]): Surface {
  const key = String.fromCharCode(extent.x, ...tops, ...bottoms);
  let surface = surfaces.get(key);
  if (!surface) {
    surface = {
      extent,
      tops,
      bottoms,
      visible: tileSet(tops),
      outside: tileSet(tops.concat(bottoms)),
    };
    surfaces.set(key, surface);
  }
  return surface;
}
