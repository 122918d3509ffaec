import {
  type Axis,
  along,
  type Cell,
  type Cloth,
  cellsOf,
  extentOf,
  grid,
  type Hinge,
  hingesOf,
  type Stack,
  stackAt,
} from './cloth.ts';
import { has, NO_TILES, sizeOf, type Tile, type TileSet, toggled, withTile } from './tiles.ts';

export type Direction = 'N' | 'E' | 'S' | 'W';
export const DIRECTIONS: readonly Direction[] = ['N', 'E', 'S', 'W'];

export const AXIS_OF: Readonly<Record<Direction, Axis>> = { N: 'y', E: 'x', S: 'y', W: 'x' };
export const SIGN_OF: Readonly<Record<Direction, 1 | -1>> = { N: -1, E: 1, S: 1, W: -1 };
export const OPPOSITE: Readonly<Record<Direction, Direction>> = { N: 'S', E: 'W', S: 'N', W: 'E' };

/** Half a turn of a flap about a grid line. Folding, opening and turning over are all this. */
export interface Move {
  readonly toward: Direction;
  /** Counted from the west or north edge of the cloth as it lies, from 0. */
  readonly line: number;
  readonly over: boolean;
  /** Moves only the smallest flap that carries this tile. Without it, every layer travels. */
  readonly tile?: Tile;
}

/** What a move did: all that is needed to judge it and to draw it. */
export interface Step {
  readonly move: Move;
  readonly before: Cloth;
  readonly after: Cloth;
  readonly flap: TileSet;
  /** Where the north-west cell of `after` lies, in the cells of `before`. */
  readonly shift: Cell;
  /** The step bends a hinge that was flat, and so counts as a fold. */
  readonly closes: boolean;
  /** The step flattens a hinge that was bent. */
  readonly opens: boolean;
}

export type MoveFault = 'lineOutside' | 'nothingToMove' | 'tileNotOnStartingSide';

/** Why the move is illegal on this cloth, or null if it is legal. */
export function faultOf(cloth: Cloth, move: Move): MoveFault | null {
  const length = extentOf(cloth)[AXIS_OF[move.toward]];
  if (!Number.isInteger(move.line) || move.line < 0 || move.line > length) return 'lineOutside';
  if (move.line === edgeLine(cloth, OPPOSITE[move.toward])) return 'nothingToMove';
  if (move.tile === undefined) return null;
  const cell = cellsOf(cloth)[move.tile];
  return cell && isOnStartingSide(cell, move) ? null : 'tileNotOnStartingSide';
}

/** The grid line along one edge of the cloth. */
export function edgeLine(cloth: Cloth, edge: Direction): number {
  return SIGN_OF[edge] > 0 ? extentOf(cloth)[AXIS_OF[edge]] : 0;
}

export function turnOver(cloth: Cloth, toward: Direction = 'E'): Move {
  return { toward, line: edgeLine(cloth, toward), over: true };
}

export function isTurnOver(step: Step): boolean {
  return sizeOf(step.flap) === step.before.sheet.x * step.before.sheet.y;
}

export function isSameMove(a: Move, b: Move): boolean {
  return a.toward === b.toward && a.line === b.line && a.over === b.over && a.tile === b.tile;
}

/** Makes a move. Throws on an illegal one: ask `faultOf` first where that can happen. */
export function stepOf(before: Cloth, move: Move): Step {
  const fault = faultOf(before, move);
  if (fault) throw new RangeError(`Illegal move: ${fault}`);

  const axis = AXIS_OF[move.toward];
  const cells = cellsOf(before);
  const hinges = hingesOf(before);
  const flap = flapOf(before, move, cells, hinges);
  const reflect = (position: number): number => 2 * move.line - 1 - position;

  const landings = cells.map((cell, tile) => (has(flap, tile) ? reflect(cell[axis]) : cell[axis]));
  const first = Math.min(...landings);
  const extent = along(extentOf(before), axis, Math.max(...landings) - first + 1);

  const stacks = grid(extent, (cell): Stack => {
    const here = cell[axis] + first;
    const staying = stackAt(before, along(cell, axis, here)).filter((tile) => !has(flap, tile));
    const landing = stackAt(before, along(cell, axis, reflect(here)))
      .filter((tile) => has(flap, tile))
      .reverse();
    return move.over ? staying.concat(landing) : landing.concat(staying);
  });
  const mirrored = along(before.mirrored, axis, toggled(before.mirrored[axis], flap));
  const turning = hinges.filter(({ tiles }) => has(flap, tiles[0]) !== has(flap, tiles[1]));

  return {
    move,
    before,
    after: { sheet: before.sheet, stacks, mirrored },
    flap,
    shift: along({ x: 0, y: 0 }, axis, first),
    closes: turning.some((hinge) => !hinge.bent),
    opens: turning.some((hinge) => hinge.bent),
  };
}

export function isOnStartingSide(cell: Cell, { toward, line }: Move): boolean {
  const position = cell[AXIS_OF[toward]];
  return SIGN_OF[toward] > 0 ? position < line : position >= line;
}

function flapOf(cloth: Cloth, move: Move, cells: Cell[], hinges: Hinge[]): TileSet {
  if (move.tile === undefined) {
    return cells.reduce(
      (flap, cell, tile) => (isOnStartingSide(cell, move) ? withTile(flap, tile) : flap),
      NO_TILES,
    );
  }

  const axis = AXIS_OF[move.toward];
  const holding = hinges.filter((hinge) => hinge.axis !== axis || hinge.line !== move.line);
  let flap = NO_TILES;
  const carry = (tile: Tile | undefined): void => {
    if (tile === undefined || has(flap, tile)) return;
    flap = withTile(flap, tile);
    const stack = stackAt(cloth, cells[tile]);
    carry(stack[stack.indexOf(tile) + (move.over ? 1 : -1)]);
    for (const { tiles } of holding) {
      if (tiles[0] === tile) carry(tiles[1]);
      if (tiles[1] === tile) carry(tiles[0]);
    }
  };
  carry(move.tile);
  return flap;
}
