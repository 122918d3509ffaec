import type { Hand } from '../cloth/hand.ts';
import type { Dice } from '../dice.ts';
import type { Progress } from '../formats/profiles.ts';
import type { Course } from '../practice/courses.ts';
import { COURSES, cardsOf } from '../practice/courses.ts';
import { countMedals } from '../practice/progress.ts';
import type { Card } from '../puzzle/orders.ts';
import type { Seat } from './match.ts';
import type { Settings } from './settings.ts';

// A seat's level is one of the journey's courses. It goes by logged play alone.

/** A seat's level is the hardest course whose orders it has been seen to fill in about this long. */
const COMFORTABLE_MS = 11_000;
const PACES_KEPT = 4;
/** An order that has taken this long, and is not filled, is too hard. */
const STUCK_MS = 2.5 * COMFORTABLE_MS;
/**
 * An order counts as at most this many times what it took without its longest pause, so waiting
 * gains little.
 */
const MOST_FOR_A_PAUSE = 4;
/**
 * A player who gets this many times quicker than their best is taken to have held back. With a higher
 * limit, stalling wins matches.
 */
const HELD_BACK_RATIO = 1.3;
/** The work in an order, in folds: reading it, and how much more the advanced deck takes. */
const EFFORT = { reading: 2, advanced: 1.5 };
/** A profile begins at the hardest course of which it has filled this many orders. */
const MEDALS_FOR_A_LEVEL = 5;

export interface Skill {
  /** An index into `COURSES`. */
  readonly level: number;
  /** The milliseconds for each unit of effort of its last few orders, the latest last. */
  readonly paces: readonly number[];
}

/** One seat's go at one order. */
export interface Attempt {
  readonly card: Card;
  readonly hand: Hand;
  readonly from: number;
  readonly until: number;
  /** `stopped` is by somebody else's serve, or a clock. */
  readonly end: 'filled' | 'failed' | 'stopped';
}

export function firstSkill({ levels }: Settings, seat: Seat): Skill {
  return { level: levels?.[seat] ?? 0, paces: [] };
}

export function levelOf(progress: Progress): number {
  // This spares a newcomer's first match the search for all orders.
  if (countMedals(progress, 'filled') < MEDALS_FOR_A_LEVEL) return 0;
  const isKnown = (course: Course): boolean =>
    countMedals(progress, 'filled', cardsOf(course)) >= MEDALS_FOR_A_LEVEL;
  return Math.max(0, COURSES.findLastIndex(isKnown));
}

export function effortOf({ par, deck }: Card): number {
  return (par + EFFORT.reading) * (deck === 'advanced' ? EFFORT.advanced : 1);
}

const meanEfforts: number[] = [];

/** Of an average order of a level. */
export function effortAt(level: number): number {
  if (meanEfforts[level] === undefined) {
    const cards = cardsOf(COURSES[level]);
    meanEfforts[level] = cards.reduce((sum, card) => sum + effortOf(card), 0) / cards.length;
  }
  return meanEfforts[level];
}

/** Its best, so that one slow order on purpose changes nothing. Null before its first. */
export function paceOf({ paces }: Skill): number | null {
  return paces.length > 0 ? Math.min(...paces) : null;
}

/** Whether this pace is so much quicker than the seat's best that the earlier ones no longer count. */
export function hasHeldBack(skill: Skill, pace: number): boolean {
  return HELD_BACK_RATIO * pace < (paceOf(skill) ?? 0);
}

export function skillAfter(skill: Skill, attempt: Attempt): Skill {
  const { card, from, until, end } = attempt;
  const withPace = (ms: number): number[] =>
    [...skill.paces, ms / effortOf(card)].slice(-PACES_KEPT);
  if (end === 'filled') {
    const ms = creditedMs(attempt);
    const pace = ms / effortOf(card);
    const paces = hasHeldBack(skill, pace) ? [pace] : withPace(ms);
    // The median, so that one lucky order does not bring harder ones.
    const usual = paces.toSorted((a, b) => a - b)[Math.floor(paces.length / 2)];
    const isComfortable = (_: Course, level: number): boolean =>
      usual * effortAt(level) <= COMFORTABLE_MS;
    return { paces, level: Math.max(0, COURSES.findLastIndex(isComfortable)) };
  }

  // Quick fingers do not mean that a player knows the advanced deck's tricks, so the way down is steep.
  if (until - from > STUCK_MS)
    return { paces: withPace(until - from), level: Math.floor(skill.level / 2) };
  if (end === 'stopped') return skill;
  // Somebody who has filled nothing yet is taken to be slow, however soon they gave up.
  return {
    paces: skill.paces.length > 0 ? skill.paces : withPace(STUCK_MS),
    level: Math.max(0, skill.level - 1),
  };
}

function creditedMs({ hand, from, until }: Attempt): number {
  // A cloth that was folded for the order before says nothing of pauses.
  if (hand.history.some(({ at }) => at < from)) return until - from;
  const times = [from, ...hand.history.map(({ at }) => at), until];
  const longestPause = Math.max(...times.slice(1).map((time, index) => time - times[index]));
  const ms = until - from;
  return Math.max(1, Math.min(ms, MOST_FOR_A_PAUSE * (ms - longestPause)));
}

/** One that is not among `open`, and not among `seen` either, for as long as the course has such. */
export function cardAt(
  level: number,
  open: readonly Card[],
  seen: readonly Card[],
  dice: Dice,
): Card {
  const without = (cards: readonly Card[], others: readonly Card[]): Card[] =>
    cards.filter(({ order }) => !others.some((other) => other.order === order));
  const free = without(cardsOf(COURSES[level]), open);
  if (free.length === 0) return cardAt(level === 0 ? 1 : level - 1, open, seen, dice);
  const fresh = without(free, seen);
  return dice.pick(fresh.length > 0 ? fresh : free);
}
