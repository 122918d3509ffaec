// Could real cloth lie like this? Judged from stacks and mirroring alone, with none of the
// engine's code, so that it can vouch for the move. A taco is two tiles with a bent seam between
// them, a tortilla two tiles with a flat one. Stacks are lists, so layer order has no cycles.

import type { Axis, Cloth } from '../cloth.ts';

export type Flaw =
  'tileCount' | 'torn' | 'twisted' | 'taco-taco' | 'taco-tortilla' | 'tortilla-tortilla';

interface Place {
  x: number;
  y: number;
  height: number;
  mirrored: Record<Axis, boolean>;
}

/** Two tiles that are sewn together, in the order in which they follow on the flat cloth. */
interface Seam {
  axis: Axis;
  first: Place;
  second: Place;
}

const ACROSS = { x: 'y', y: 'x' } as const;

/** The first reason why the cloth is impossible, or null if there is none. */
export function flawOf(cloth: Cloth): Flaw | null {
  const places = placesOf(cloth);
  if (!places) return 'tileCount';
  const seams = seamsOf(cloth, places);
  if (seams.some(isTorn)) return 'torn';
  if (seams.some(isTwisted)) return 'twisted';
  for (let i = 0; i < seams.length; i++) {
    for (let j = 0; j < i; j++) {
      const flaw = shareAnEdge(seams[i], seams[j]) && crossingOf(seams[i], seams[j]);
      if (flaw) return flaw;
    }
  }
  return null;
}

function placesOf({ sheet, stacks, mirrored }: Cloth): Place[] | null {
  const places: Place[] = [];
  let count = 0;
  for (const [y, row] of stacks.entries()) {
    for (const [x, stack] of row.entries()) {
      for (const [height, tile] of stack.entries()) {
        if (places[tile] || !(tile >= 0 && tile < sheet.x * sheet.y)) return null;
        const isIn = (set: number) => ((set >> tile) & 1) === 1;
        places[tile] = { x, y, height, mirrored: { x: isIn(mirrored.x), y: isIn(mirrored.y) } };
        count++;
      }
    }
  }
  return count === sheet.x * sheet.y ? places : null;
}

function seamsOf({ sheet }: Cloth, places: Place[]): Seam[] {
  const seams: Seam[] = [];
  for (const [tile, first] of places.entries()) {
    if ((tile + 1) % sheet.x !== 0) seams.push({ axis: 'x', first, second: places[tile + 1] });
    if (places[tile + sheet.x]) seams.push({ axis: 'y', first, second: places[tile + sheet.x] });
  }
  return seams;
}

/** The grid line on which the first tile's sewn edge lies: its east or south one, unmirrored. */
function lineOf({ axis, first }: Seam): number {
  return first[axis] + (first.mirrored[axis] ? 0 : 1);
}

function isTorn(seam: Seam): boolean {
  const { axis, first, second } = seam;
  const secondLine = second[axis] + (second.mirrored[axis] ? 1 : 0);
  return lineOf(seam) !== secondLine || first[ACROSS[axis]] !== second[ACROSS[axis]];
}

function isTwisted({ axis, first, second }: Seam): boolean {
  return first.mirrored[ACROSS[axis]] !== second.mirrored[ACROSS[axis]];
}

function shareAnEdge(a: Seam, b: Seam): boolean {
  const lane = ACROSS[a.axis];
  return a.axis === b.axis && a.first[lane] === b.first[lane] && lineOf(a) === lineOf(b);
}

function crossingOf(a: Seam, b: Seam): Flaw | null {
  if (isTaco(a) && isTaco(b)) {
    // Two tacos lie apart, or one lies wholly inside the other.
    return holds(a, b.first) !== holds(a, b.second) ? 'taco-taco' : null;
  }
  if (isTaco(a) || isTaco(b)) {
    const [taco, tortilla] = isTaco(a) ? [a, b] : [b, a];
    return holds(taco, tortilla.first) || holds(taco, tortilla.second) ? 'taco-tortilla' : null;
  }
  const [aNear, aFar] = nearAndFar(a);
  const [bNear, bFar] = nearAndFar(b);
  return aNear.height > bNear.height !== aFar.height > bFar.height ? 'tortilla-tortilla' : null;
}

function isTaco({ axis, first, second }: Seam): boolean {
  return first[axis] === second[axis];
}

function holds({ axis, first, second }: Seam, place: Place): boolean {
  return (
    place[axis] === first[axis] && place.height > first.height !== place.height > second.height
  );
}

function nearAndFar({ axis, first, second }: Seam): [Place, Place] {
  return first[axis] < second[axis] ? [first, second] : [second, first];
}
