import type { Move } from '../cloth/move.ts';
import { parseMove, parseOrder } from '../cloth/notation.ts';
import { type Card, solve } from '../puzzle/orders.ts';

export const LESSONS = ['basics', 'oneCell', 'diagonal'] as const;

export type LessonName = (typeof LESSONS)[number];

/** What a lesson calls a fold. */
export type Saying = 'over' | 'again' | 'tuck' | 'step' | 'inSight' | 'away' | 'half' | 'back';

export interface Exercise {
  readonly card: Card;
  /** The way that the player is led along, or null where they try by themselves. */
  readonly steps: readonly { readonly move: Move; readonly saying: Saying }[] | null;
}

type Script = readonly [order: string, ...steps: (readonly [move: string, saying: Saying])[]];

/** Each way is at par, and every device can fold it. A try is a turned copy of what was shown. */
const SCRIPTS: Readonly<Record<LessonName, readonly Script[]>> = {
  basics: [['b1 c1 b4 c4', ['S1+', 'over'], ['N2+', 'again'], ['E1-', 'tuck'], ['W2-', 'again']]],
  oneCell: [
    ['b2 d2 b3 d3', ['W3+', 'step'], ['E1-', 'inSight'], ['S1-', 'inSight'], ['N2-', 'inSight']],
    ['b1 c1 b3 c3'],
  ],
  diagonal: [['d1 d2 b3 b4', ['E1+', 'away'], ['S2+', 'half'], ['E1+', 'back']], ['a1 a2 c3 c4']],
};

export function exercisesOf(lesson: LessonName): Exercise[] {
  return SCRIPTS[lesson].map(([order, ...steps]) => {
    const card = solve(parseOrder(order));
    if (!card) throw new Error(`The lesson's order "${order}" cannot be filled`);
    const parsed = steps.map(([move, saying]) => ({ move: parseMove(move), saying }));
    return { card, steps: parsed.length > 0 ? parsed : null };
  });
}
