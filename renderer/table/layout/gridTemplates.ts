import type { Extent, QuarterTurns, Rect } from './geometry.ts';
import type { SeatCell } from './seat.ts';

/** A way to divide the window, like CSS's `grid-template-areas`. */
export interface GridTemplate {
  /** A grid of seat numbers, with B for the board. Seats run clockwise from the nearest. */
  readonly rows: readonly string[];
  /** The share of the window for a row or column that holds the board alone. */
  readonly boardShare?: number;
  /** The edge of the screen at which each seat's player sits. Without it, all are in the south. */
  readonly edges?: string;
}

/** By number of seats, the best for a 16:9 screen first. */
const UPRIGHT_TEMPLATES: Readonly<Record<number, readonly GridTemplate[]>> = {
  1: [{ rows: ['B0'], boardShare: 0.23 }],
  2: [
    { rows: ['BB', '01'], boardShare: 0.23 },
    { rows: ['0B1'], boardShare: 0.18 },
  ],
  3: [{ rows: ['BBB', '102'], boardShare: 0.23 }, { rows: ['1B', '02'] }],
  4: [
    { rows: ['1B2', '0B3'], boardShare: 0.18 },
    { rows: ['BBBB', '1032'], boardShare: 0.23 },
  ],
  5: [{ rows: ['2B3', '104'] }, { rows: ['BBBBB', '21043'], boardShare: 0.23 }],
};

/** For the seat counts at which transposing would squeeze the board into a narrow strip. */
const PORTRAIT_TEMPLATES: Readonly<Record<number, readonly GridTemplate[] | undefined>> = {
  2: [{ rows: ['1', 'B', '0'], boardShare: 0.12 }],
  3: [{ rows: ['1B', '02'] }, { rows: ['1', 'B', '0', '2'], boardShare: 0.1 }],
};

const TABLE_TOP_TEMPLATES: Readonly<Record<number, readonly GridTemplate[]>> = {
  1: UPRIGHT_TEMPLATES[1],
  2: [{ rows: ['0B1'], boardShare: 0.18, edges: 'WE' }],
  3: [
    { rows: ['1B2', '102'], edges: 'SWE' },
    { rows: ['1B', '02'], edges: 'SNS' },
  ],
  4: [{ rows: ['1B2', '0B3'], boardShare: 0.18, edges: 'SNNS' }],
  5: [{ rows: ['2B3', '104'], edges: 'SSNNS' }],
};

/** In the order of the quarter turns that make a seat face them. */
const EDGES = 'SWNE';
const TRANSPOSED_EDGES = 'ENWS';

/** Every template worth trying. Most of those for a tall window are the same ones, transposed. */
export function templatesFor(
  seats: number,
  isTableTop: boolean,
  window: Extent,
): readonly GridTemplate[] {
  const templates = (isTableTop ? TABLE_TOP_TEMPLATES : UPRIGHT_TEMPLATES)[seats];
  if (window.height <= window.width) return templates;
  return (!isTableTop && PORTRAIT_TEMPLATES[seats]) || templates.map(transposed);
}

export function boardRect(template: GridTemplate, window: Extent): Rect {
  return rectOf('B', template, window);
}

export function seatCell(template: GridTemplate, seat: number, window: Extent): SeatCell {
  const turns = EDGES.indexOf(template.edges?.[seat] ?? 'S') as QuarterTurns;
  return { rect: rectOf(String(seat), template, window), turns };
}

function transposed({ rows, boardShare, edges }: GridTemplate): GridTemplate {
  return {
    rows: columnsOf(rows),
    boardShare,
    edges: edges?.replace(/./g, (edge) => TRANSPOSED_EDGES[EDGES.indexOf(edge)]),
  };
}

function columnsOf(rows: readonly string[]): string[] {
  return [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(''));
}

function rectOf(name: string, { rows, boardShare = 0 }: GridTemplate, window: Extent): Rect {
  const spanIn = (tracks: readonly string[], length: number): [number, number] => {
    const isBoardAlone = (track: string): boolean => /^B+$/.test(track);
    const boardTracks = tracks.filter(isBoardAlone).length;
    const seatShare = (1 - boardTracks * boardShare) / (tracks.length - boardTracks);
    const lengthOf = (some: readonly string[]): number =>
      some.reduce((sum, track) => sum + length * (isBoardAlone(track) ? boardShare : seatShare), 0);
    const first = tracks.findIndex((track) => track.includes(name));
    return [
      lengthOf(tracks.slice(0, first)),
      lengthOf(tracks.filter((track) => track.includes(name))),
    ];
  };
  const [x, width] = spanIn(columnsOf(rows), window.width);
  const [y, height] = spanIn(rows, window.height);
  return { x, y, width, height };
}
