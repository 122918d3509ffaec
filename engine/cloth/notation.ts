import { type Cloth, extentOf, FLAT } from './cloth.ts';
import { AXIS_OF, type Direction, faultOf, type Move, type MoveFault, stepOf } from './move.ts';
import { NO_TILES, SIDE, type Tile, type TileSet, tileSet, tilesOf } from './tiles.ts';

/** Text that is no tile, order or legal move. The message names the cause. */
export class NotationError extends Error {}

const COLUMNS = 'abcd';
const MOVE_PATTERN = /^([NESW])(\d+)([+-])([a-z]\d+)?$/i;
const LONGEST_QUOTE = 40;

export function tileName(tile: Tile): string {
  return `${COLUMNS[tile % SIDE]}${Math.floor(tile / SIDE) + 1}`;
}

/** The tiles' names in alphabetical order. */
export function tileNames(tiles: TileSet): string[] {
  return tilesOf(tiles).map(tileName).sort();
}

export function parseTile(name: string): Tile {
  if (!/^[a-d][1-4]$/i.test(name)) {
    throw new NotationError(`${quote(name)} is not a tile: tiles are a1 to d4`);
  }
  return (Number(name[1]) - 1) * SIDE + COLUMNS.indexOf(name[0].toLowerCase());
}

export function parseOrder(text: string): TileSet {
  const order = tileSet(wordsOf(text).map(parseTile));
  if (order === NO_TILES) throw new NotationError('an order needs at least one tile, such as b2');
  return order;
}

export function formatMove({ toward, line, over, tile }: Move): string {
  return `${toward}${line}${over ? '+' : '-'}${tile === undefined ? '' : tileName(tile)}`;
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map(formatMove).join(' ');
}

export function parseMove(word: string): Move {
  const parts = MOVE_PATTERN.exec(word);
  if (!parts) {
    throw new NotationError(
      `${quote(word)} is not a move: write N, E, S or W, a line, + or -, and perhaps a tile, ` +
        'as in E2+ or W1-a1',
    );
  }
  const [, toward, line, side, tile] = parts;
  const move = {
    toward: toward.toUpperCase() as Direction,
    line: Number(line),
    over: side === '+',
  };
  return tile === undefined ? move : { ...move, tile: parseTile(tile) };
}

export function parseMoves(text: string): Move[] {
  return wordsOf(text).map(parseMove);
}

/** The cloth that these moves make of the flat one. */
export function parseCloth(text: string): Cloth {
  return wordsOf(text).reduce((cloth, word, index) => {
    const move = parseMove(word);
    const fault = faultOf(cloth, move);
    if (fault) {
      const cause = describeFault(fault, cloth, move);
      throw new NotationError(`move ${index + 1}, ${quote(word)}, is illegal: ${cause}`);
    }
    return stepOf(cloth, move).after;
  }, FLAT);
}

function describeFault(fault: MoveFault, cloth: Cloth, { toward, line }: Move): string {
  const side = { N: 'south', E: 'west', S: 'north', W: 'east' }[toward];
  switch (fault) {
    case 'lineOutside':
      return `its line is outside the cloth, whose lines are 0 to ${extentOf(cloth)[AXIS_OF[toward]]}`;
    case 'nothingToMove':
      return `nothing lies ${side} of line ${line}`;
    case 'tileNotOnStartingSide':
      return `its tile does not lie ${side} of line ${line}`;
  }
}

/**
 * Splits text into words. Accepts full-width typing, an autocorrected minus, and a spreadsheet's
 * separators.
 */
function wordsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .replace(/[\u2013\u2212]/g, '-')
    .split(/[\s,;"]+/)
    .filter((word) => word !== '');
}

function quote(word: string): string {
  return JSON.stringify(word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word);
}
