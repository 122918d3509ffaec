import { AXES, type Axis, along, type Cloth, extentOf, type Size, topOf } from '../cloth/cloth.ts';
import { AXIS_OF, type Move, SIGN_OF } from '../cloth/move.ts';
import { NO_TILES, SIDE, sizeOf, type Tile, type TileSet, withTile } from '../cloth/tiles.ts';

/**
 * The outside of a cloth. Folds of all layers never bring a buried tile back, so the search needs no
 * more, and has far fewer states to visit. Equal surfaces are one object.
 */
export interface Surface {
  readonly extent: Size;
  /** The top and then the bottom tile of each cell, row by row. */
  readonly faces: readonly Tile[];
  readonly visible: TileSet;
  /** The tiles on either face: all that further folds can show. */
  readonly outside: TileSet;
}

export interface SurfaceFold {
  readonly move: Move;
  readonly after: Surface;
}

/** What a fold does to any surface of one size: it only picks faces, and lays them out anew. */
interface Pattern {
  readonly move: Move;
  readonly extent: Size;
  /** For each face after the fold, which face it was before. */
  readonly picks: readonly number[];
  /** The picks that end on top. */
  readonly tops: readonly number[];
}

const topFace = (cell: number): number => 2 * cell;
const bottomFace = (cell: number): number => 2 * cell + 1;

// The caches are bounded by the few thousand surfaces that exist.
const surfaces = new Map<string, Surface>();
const foldsBySurface = new Map<Surface, readonly SurfaceFold[]>();
const patternsBySize: (readonly Pattern[] | undefined)[] = [];

export function surfaceOf(cloth: Cloth): Surface {
  const faces: Tile[] = [];
  const extent = extentOf(cloth);
  for (let y = 0; y < extent.y; y++) {
    for (let x = 0; x < extent.x; x++) faces.push(topOf(cloth.stacks[y][x]), cloth.stacks[y][x][0]);
  }
  return intern(extent, faces);
}

/** The tiles on either face of a cloth. It is much cheaper than `surfaceOf(cloth).outside`. */
export function outsideOf({ stacks }: Cloth): TileSet {
  let outside = NO_TILES;
  // Indexed loops, because a first hint runs this before the JIT has made iterators cheap.
  for (let y = 0; y < stacks.length; y++) {
    for (let x = 0; x < stacks[y].length; x++)
      outside = withTile(withTile(outside, stacks[y][x][0]), topOf(stacks[y][x]));
  }
  return outside;
}

export function foldsFrom(surface: Surface): readonly SurfaceFold[] {
  let folds = foldsBySurface.get(surface);
  if (!folds) {
    folds = patternsFor(surface.extent).map((pattern) => foldBy(pattern, surface));
    foldsBySurface.set(surface, folds);
  }
  return folds;
}

/** The folds that leave the `kept` tiles on the outside, in at most `mostCells` cells. */
export function foldsKeeping(surface: Surface, kept: TileSet, mostCells: number): SurfaceFold[] {
  const fewestCells = sizeOf(kept);
  const folds: SurfaceFold[] = [];
  const patterns = patternsFor(surface.extent);
  // Indexed loops and few calls, because a first hint is over before the JIT optimises this.
  for (let next = 0; next < patterns.length; next++) {
    const pattern = patterns[next];
    const cells = pattern.tops.length;
    if (cells < fewestCells || cells > mostCells) continue;
    // With no cell to spare there can be no further fold, and so only the tops count.
    const faces = cells === fewestCells ? pattern.tops : pattern.picks;
    let tiles = 0;
    for (let index = 0; index < faces.length; index++) tiles |= 1 << surface.faces[faces[index]];
    if ((tiles & kept) === kept) folds.push(foldBy(pattern, surface));
  }
  return folds;
}

export function cellsIn(extent: Size): number {
  return extent.x * extent.y;
}

/** The surface after `turnOver`: west and east are swapped, and so are tops and bottoms. */
export function turnedOver({ extent, faces }: Surface): Surface {
  const inRow = 2 * extent.x;
  return intern(
    extent,
    faces.map((_, face) => faces[face + inRow - 1 - 2 * (face % inRow)]),
  );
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

function foldBy({ move, extent, picks }: Pattern, { faces }: Surface): SurfaceFold {
  const picked = picks.map((face) => faces[face]);
  return { move, after: intern(extent, picked) };
}

function patternsFor(extent: Size): readonly Pattern[] {
  const size = SIDE * extent.y + extent.x;
  patternsBySize[size] ??= plainFolds(extent).map((move) => patternOf(extent, move));
  return patternsBySize[size];
}

/** Only for plain folds, whose flap never overhangs. */
function patternOf(extent: Size, move: Move): Pattern {
  const { toward, line, over } = move;
  const axis = AXIS_OF[toward];
  const [from, to] = SIGN_OF[toward] > 0 ? [line, extent[axis]] : [0, line];
  const stride = axis === 'x' ? 1 : extent.x;
  const picks: number[] = [];

  for (let cell = 0; cell < cellsIn(extent); cell++) {
    const position = Math.floor(cell / stride) % extent[axis];
    if (position < from || position >= to) continue;
    const reflected = 2 * line - 1 - position;
    const isCovered = reflected >= 0 && reflected < extent[axis];
    const landing = cell + (reflected - position) * stride;
    picks.push(
      isCovered && over ? bottomFace(landing) : topFace(cell),
      isCovered && !over ? topFace(landing) : bottomFace(cell),
    );
  }
  const tops = picks.filter((_, face) => face % 2 === 0);
  return { move, extent: along(extent, axis, to - from), picks, tops };
}

function intern(extent: Size, faces: Tile[]): Surface {
  const key = String.fromCharCode(extent.x, ...faces);
  let surface = surfaces.get(key);
  if (!surface) {
    let visible = NO_TILES;
    let outside = NO_TILES;
    for (let cell = 0; cell < cellsIn(extent); cell++) {
      const top = faces[topFace(cell)];
      visible = withTile(visible, top);
      outside = withTile(withTile(outside, top), faces[bottomFace(cell)]);
    }
    surface = { extent, faces, visible, outside };
    surfaces.set(key, surface);
  }
  return surface;
}
