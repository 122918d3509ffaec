import { visible } from '../../engine/cloth/cloth.ts';
import {
  formatMoves,
  parseCloth,
  parseMoves,
  parseOrder,
  parseTile,
  tileName,
  tileNames,
} from '../../engine/cloth/notation.ts';
import { toFoldFile } from '../../engine/formats/fold.ts';
import { HOUSE_MENU, houseDecks } from '../../engine/puzzle/decks.ts';
import { type Card, solve } from '../../engine/puzzle/orders.ts';

export interface Answer {
  /** Its keys are a public interface. */
  readonly json: object;
  /** For people, on one line. */
  readonly line: string;
  /** For people, where there is room for more than a line. */
  readonly page?: string;
}

export function showCloth(moves: string): Answer {
  const cloth = parseCloth(moves);
  const stacks = cloth.stacks.map((row) => row.map((stack) => stack.map(tileName)));
  const inSight = tileNames(visible(cloth));
  const rows = stacks.map((row) => row.map((stack) => stack.join(' ')));
  const widths = rows[0].map((_, x) => Math.max(...rows.map((row) => row[x].length)));
  const table = rows.map((row) =>
    row
      .map((cell, x) => cell.padEnd(widths[x]))
      .join(' | ')
      .trimEnd(),
  );

  return {
    json: { stacks, visible: inSight },
    line: `${rows.map((row) => row.join(' | ')).join(' / ')}; visible: ${inSight.join(' ')}`,
    page: [
      'Stacks, each from the table upward, north at the top:',
      ...table.map((row) => `  ${row}`),
      `Visible: ${inSight.join(' ')}`,
    ].join('\n'),
  };
}

export function solveOrder(tiles: string): Answer {
  const wanted = parseOrder(tiles);
  const order = tileNames(wanted);
  const card = solve(wanted);
  if (!card) {
    return { json: { order, solvable: false }, line: `${order.join(' ')}: cannot be filled` };
  }
  const { par, deck } = card;
  const moves = formatMoves(card.solution);
  return {
    json: { order, solvable: true, par, deck, moves },
    line: `${order.join(' ')}: ${deck}, par ${par}: ${moves || 'the flat cloth'}`,
  };
}

export function listCards(): Answer[] {
  const { basic, advanced } = houseDecks();
  return [...basic, ...advanced].map(describeCard);
}

function describeCard({ deck, par, ...card }: Card): Answer {
  const order = tileNames(card.order);
  const dishes = order.map((name) => HOUSE_MENU[parseTile(name)]).join(', ');
  return {
    json: { deck, order, par },
    line: `${deck.padEnd(8)}  par ${par}  ${order.join(' ').padEnd(11)}  ${dishes}`,
  };
}

export function exportCloth(moves: string): Answer {
  const file = toFoldFile(parseCloth(moves), formatMoves(parseMoves(moves)) || 'flat');
  const entries = Object.entries(file).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)}`,
  );
  return { json: file, line: JSON.stringify(file), page: `{\n${entries.join(',\n')}\n}` };
}
