import { LONGEST_ENTRANT_NAME } from '../../../engine/formats/tournament.ts';
import { lettersOf, looksAlike, looksBlank } from '../../../engine/practice/names.ts';
import type { Phone } from './phoneTable.ts';
import type { NameRefusal } from './phoneView.ts';

/** What is wrong with a name at any table. */
export function refusalOfName(name: string, others: readonly Phone[]): NameRefusal | null {
  const mostLetters = LONGEST_ENTRANT_NAME;
  if (looksBlank(name)) return { fault: 'blank', mostLetters };
  if (lettersOf(name).length > mostLetters) return { fault: 'tooLong', mostLetters };
  return others.some((other) => looksAlike(other.name, name))
    ? { fault: 'repeat', mostLetters }
    : null;
}
