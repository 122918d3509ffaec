/** Tiles along each side of the game's cloth. */
export const SIDE = 4;

/** A tile's place on the flat cloth: `4 × row + column`, from 0 in the north-west. */
export type Tile = number;

/** A set of tiles as a bit mask, so that equal sets are `===`. */
export type TileSet = number & { readonly brand: 'TileSet' };

export const ALL_TILES: readonly Tile[] = Array.from({ length: SIDE * SIDE }, (_, tile) => tile);

export const NO_TILES = 0 as TileSet;

export function tileSet(tiles: Iterable<Tile>): TileSet {
  let set = NO_TILES;
  for (const tile of tiles) set = withTile(set, tile);
  return set;
}

export function tilesOf(set: TileSet): Tile[] {
  return ALL_TILES.filter((tile) => has(set, tile));
}

export function has(set: TileSet, tile: Tile): boolean {
  return (set & (1 << tile)) !== 0;
}

export function hasAll(set: TileSet, wanted: TileSet): boolean {
  return (set & wanted) === wanted;
}

export function withTile(set: TileSet, tile: Tile): TileSet {
  return (set | (1 << tile)) as TileSet;
}

export function without(set: TileSet, removed: TileSet): TileSet {
  return (set & ~removed) as TileSet;
}

export function shared(set: TileSet, other: TileSet): TileSet {
  return (set & other) as TileSet;
}

export function toggled(set: TileSet, changed: TileSet): TileSet {
  return (set ^ changed) as TileSet;
}

export function sizeOf(set: TileSet): number {
  let size = 0;
  for (let rest: number = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}
