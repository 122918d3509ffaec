import type { HandAction } from '../cloth/hand.ts';
import { Dice, luckOf } from '../dice.ts';
import { COUNTDOWN_MS } from '../match/match.ts';
import type { Card } from '../puzzle/orders.ts';
import { COURSES, type Course, cardsOf } from './courses.ts';
import { spreadOut } from './ideas.ts';
import { newPracticeRound, type PracticeRound, reducePractice } from './practiceRound.ts';

export const RUSH_MS = 180_000;

/** What each costs of the three minutes. Without it, guessing would pay. */
export const PENALTY_MS = { wrong: 5000, skipped: 10_000 } as const;

/** How many cards a rush takes from each course on its way up. */
const RUNGS: Readonly<Record<Course, number>> = {
  firstFolds: 3,
  oneCell: 5,
  longWalks: 4,
  diagonal: 4,
  roundTheBack: 6,
  fullTables: 10,
  lastOrders: 2,
};

/** As many orders as possible in three minutes. All times are milliseconds since it began. */
export interface Rush {
  readonly phase: 'counting' | 'running' | 'over';
  readonly round: PracticeRound;
  readonly cardsToCome: readonly Card[];
  readonly score: number;
  /** The orders that were not filled, with their cloths as they were left. */
  readonly misses: readonly PracticeRound[];
  /** Null in untimed play, which goes on until it is ended. */
  readonly endsAt: number | null;
}

/** Giving up skips the order. A tick lets time pass, and `end` stops the rush early. */
export type RushAction =
  | HandAction
  | { readonly type: 'serve' }
  | { readonly type: 'giveUp' }
  | { readonly type: 'tick' }
  | { readonly type: 'end' };

export function newRush(seed: number, isUntimed: boolean): Rush {
  const [card, ...cardsToCome] = rushCards(seed);
  return {
    phase: 'counting',
    round: newPracticeRound(card, COUNTDOWN_MS),
    cardsToCome,
    score: 0,
    misses: [],
    endsAt: isUntimed ? null : COUNTDOWN_MS + RUSH_MS,
  };
}

/** The rush after an action, or the very same object if the action changes nothing. */
export function reduceRush(rush: Rush, action: RushAction, at: number): Rush {
  if (rush.phase === 'over') return rush;
  if (action.type === 'end') return end(rush);
  if (action.type === 'tick') return tick(rush, at);
  if (rush.phase === 'counting') return rush;
  // The tick at the end may be late, and nothing done after the end may count.
  if (at > (rush.endsAt ?? Infinity)) return end(rush);
  if (action.type === 'giveUp') return skip(rush, at);

  const round = reducePractice(rush.round, action, at);
  if (round === rush.round) return rush;
  if (round.status === 'filled') return dealNext({ ...rush, round, score: rush.score + 1 }, at);
  if (round.status === 'servedWrong') return penalize({ ...rush, round }, PENALTY_MS.wrong, at);
  return { ...rush, round };
}

/** The earliest time at which a tick changes the rush, or null if none will. */
export function nextRushTickAt({ phase, endsAt }: Rush): number | null {
  if (phase === 'counting') return COUNTDOWN_MS;
  return phase === 'running' ? endsAt : null;
}

/** Only a timed rush can set a best. */
export function scoreToKeep({ endsAt, score }: Rush): number {
  return endsAt === null ? 0 : score;
}

function tick(rush: Rush, at: number): Rush {
  if (at < (nextRushTickAt(rush) ?? Infinity)) return rush;
  return rush.phase === 'counting' ? tick({ ...rush, phase: 'running' }, at) : end(rush);
}

function penalize(rush: Rush, ms: number, at: number): Rush {
  return rush.endsAt === null ? rush : tick({ ...rush, endsAt: rush.endsAt - ms }, at);
}

function skip(rush: Rush, at: number): Rush {
  const later = penalize(rush, PENALTY_MS.skipped, at);
  if (later.phase === 'over') return later;
  return dealNext({ ...later, misses: [...later.misses, later.round] }, at);
}

function dealNext(rush: Rush, at: number): Rush {
  const [card, ...cardsToCome] = rush.cardsToCome;
  if (!card) return { ...rush, phase: 'over' };
  return { ...rush, round: newPracticeRound(card, at), cardsToCome };
}

function end(rush: Rush): Rush {
  const misses = rush.phase === 'running' ? [...rush.misses, rush.round] : rush.misses;
  return { ...rush, phase: 'over', misses };
}

/** Harder and harder, and past the top the rest of the hardest: more than anybody can fill. */
export function rushCards(seed: number): Card[] {
  const dice = new Dice(luckOf(seed));
  const piles = new Map(
    COURSES.map((course) => [course, spreadOut(dice.shuffle(cardsOf(course)))]),
  );
  const ladder = COURSES.flatMap((course) => piles.get(course)?.splice(0, RUNGS[course]) ?? []);
  return [...ladder, ...(piles.get('fullTables') ?? [])];
}

/** For a local date, as `YYYY-MM-DD`. */
export function seedOfDay(date: string): number {
  return Number(date.replaceAll('-', ''));
}
