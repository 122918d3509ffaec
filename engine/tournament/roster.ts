import type { Tournament } from '../formats/tournament.ts';
import { looksBlank, onOneLine } from '../practice/names.ts';
import type { NameFault } from './tournament.ts';
import { faultOfName, withEntrant } from './tournament.ts';

/** Line ends, and the commas and semicolons of any script. */
const SEPARATORS = /[\r\n\u2028,;，、；،]+/;
/**
 * "1.", "2)", "#3", "(4)", "5 -" or a bullet. A bare number stays, as in "50 Cent", unless most
 * names have one.
 */
const MARKER = /^(?:[-–—*•·▪]\s+|[•·▪]|#\d+[.):]?\s*|\(?\d+\s*[.):．）](?!\d)\s*|\d+\s+[-–—]\s+)/;
const BARE_NUMBER = /^\d+\s+/;
const QUOTED = /^["“„](.*)["”“]$/;

/** The names in a list that has been typed or pasted. */
export function namesIn(list: string): string[] {
  const items = list
    .split(SEPARATORS)
    .map((item) => onOneLine(item).replace(MARKER, ''))
    .filter((item) => !looksBlank(item));
  const isMostly = (pattern: RegExp): boolean =>
    items.filter((item) => pattern.test(item)).length > Math.max(1, items.length / 3);
  // A sheet's column of numbers comes before a tab, or as cells of its own.
  const unnumbered = isMostly(/^\d+(\s|$)/)
    ? items.map((item) => item.replace(BARE_NUMBER, '')).filter((item) => !/^\d+$/.test(item))
    : items;
  return unnumbered.map((item) => item.replace(QUOTED, '$1').trim().normalize());
}

export interface RefusedName {
  readonly name: string;
  readonly fault: NameFault;
}

/** Enters every name that can be, and says why not for each of the rest. */
export function withRoster(
  tournament: Tournament,
  list: string,
): { tournament: Tournament; refused: RefusedName[] } {
  const refused: RefusedName[] = [];
  let next = tournament;
  for (const name of namesIn(list)) {
    const fault = faultOfName(next, name);
    if (fault) refused.push({ name, fault });
    else next = withEntrant(next, name);
  }
  return { tournament: next, refused };
}
