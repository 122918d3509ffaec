import type { Tournament } from '../formats/tournament.ts';
import { finalRankingOf, standingsOf } from './ranking.ts';
import { isOver } from './tournament.ts';

export interface CsvWords {
  /** Place, name, points, right serves, seconds. */
  readonly columns: readonly string[];
  readonly stageColumn: (stage: number) => string;
  readonly finalColumn: string;
  /** Spreadsheets expect a semicolon where numbers are written with a decimal comma. */
  readonly separator: ',' | ';';
}

/** The results, a row for each player. The byte-order mark is what makes Excel read it as UTF-8. */
export function csvOf(tournament: Tournament, words: CsvWords): string {
  const stages = Array.from({ length: tournament.stages + 1 }, (_, index) => index + 1);
  const placeIn = (stage: number, id: number): number | string =>
    tournament.heats
      .filter((heat) => heat.stage === stage && heat.standIn !== id)
      .flatMap(({ placings }) => placings ?? [])
      .find((placing) => placing.id === id)?.place ?? '';
  const ranking = isOver(tournament) ? finalRankingOf(tournament) : standingsOf(tournament);
  const rows = [
    [...words.columns, ...stages.slice(0, -1).map(words.stageColumn), words.finalColumn],
    ...ranking.map(({ entrant, points, rightServes, ms }, index) => [
      index + 1,
      entrant.name,
      points,
      rightServes,
      Math.round(ms / 1000),
      ...stages.map((stage) => placeIn(stage, entrant.id)),
    ]),
  ];
  return `\uFEFF${rows.map((row) => `${row.map(cellOf).join(words.separator)}\r\n`).join('')}`;
}

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^(?:[=+\-@＝＋－＠\t\r]|[\d\s.,:/%$€£()e-]*\d[\d\s.,:/%()e-]*$|(?:true|false)$)/i;

function cellOf(value: number | string): string {
  if (typeof value === 'number' || value === '') return String(value);
  const text = NOT_TEXT.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}
