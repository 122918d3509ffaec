import { has, NO_TILES, SIDE, type Tile, type TileSet, tileSet } from './tiles.ts';

/** `x` runs east and `y` runs south. */
export type Axis = 'x' | 'y';
export const AXES: readonly Axis[] = ['x', 'y'];

export type PerAxis<T> = Readonly<Record<Axis, T>>;
export type Cell = PerAxis<number>;
export type Size = PerAxis<number>;

/** The tiles in one cell, from the table upward. */
export type Stack = readonly Tile[];

export interface Cloth {
  /** The size when flat. The game's is 4×4. Strips serve to check the move against known counts. */
  readonly sheet: Size;
  /** Rows north to south, cells west to east. */
  readonly stacks: readonly (readonly Stack[])[];
  /** The tiles that lie mirrored along each axis. Stacks alone do not say where a hinge is. */
  readonly mirrored: PerAxis<TileSet>;
}

export interface Hinge {
  /** The axis along which its two tiles are neighbours. */
  readonly axis: Axis;
  readonly tiles: readonly [Tile, Tile];
  /** The grid line on which the hinge lies now. */
  readonly line: number;
  readonly bent: boolean;
}

export function flatCloth(sheet: Size): Cloth {
  return {
    sheet,
    stacks: grid(sheet, ({ x, y }) => [y * sheet.x + x]),
    mirrored: { x: NO_TILES, y: NO_TILES },
  };
}

export const FLAT: Cloth = flatCloth({ x: SIDE, y: SIDE });

export function grid<T>(size: Size, valueAt: (cell: Cell) => T): T[][] {
  const rows: T[][] = [];
  for (let y = 0; y < size.y; y++) {
    const row: T[] = [];
    for (let x = 0; x < size.x; x++) row.push(valueAt({ x, y }));
    rows.push(row);
  }
  return rows;
}

/** The same pair with another value along one axis. */
export function along<T>(pair: PerAxis<T>, axis: Axis, value: T): PerAxis<T> {
  return axis === 'x' ? { x: value, y: pair.y } : { x: pair.x, y: value };
}

export function across(axis: Axis): Axis {
  return axis === 'x' ? 'y' : 'x';
}

/** The rectangle of cells that the cloth covers now. */
export function extentOf(cloth: Cloth): Size {
  return { x: cloth.stacks[0].length, y: cloth.stacks.length };
}

/** The stack in a cell, which is empty outside the cloth. */
export function stackAt(cloth: Cloth, cell: Cell): Stack {
  return cloth.stacks[cell.y]?.[cell.x] ?? [];
}

export function topOf(stack: Stack): Tile {
  return stack[stack.length - 1];
}

/** The cell of each tile, indexed by tile. */
export function cellsOf(cloth: Cloth): Cell[] {
  const cells: Cell[] = new Array(cloth.sheet.x * cloth.sheet.y);
  cloth.stacks.forEach((row, y) => {
    row.forEach((stack, x) => {
      for (const tile of stack) cells[tile] = { x, y };
    });
  });
  return cells;
}

export function hingesOf(cloth: Cloth): Hinge[] {
  const { sheet, mirrored } = cloth;
  const cells = cellsOf(cloth);
  const hinge = (axis: Axis, first: Tile, second: Tile): Hinge => ({
    axis,
    tiles: [first, second],
    line: cells[first][axis] + (has(mirrored[axis], first) ? 0 : 1),
    bent: cells[first][axis] === cells[second][axis],
  });

  const hinges: Hinge[] = [];
  for (let tile = 0; tile < cells.length; tile++) {
    if ((tile + 1) % sheet.x !== 0) hinges.push(hinge('x', tile, tile + 1));
    if (tile + sheet.x < cells.length) hinges.push(hinge('y', tile, tile + sheet.x));
  }
  return hinges;
}

export function visible(cloth: Cloth): TileSet {
  return tileSet(cloth.stacks.flat().map(topOf));
}

/** It lies open, either side up. No order has that many dishes. */
export function isFlat(cloth: Cloth): boolean {
  return cloth.stacks.every((row) => row.every((stack) => stack.length === 1));
}
