import { tileNames } from '../cloth/notation.ts';
import type { Progress } from '../formats/profiles.ts';
import type { Card } from '../puzzle/orders.ts';
import { journey } from './journey.ts';
import type { LessonName } from './lessons.ts';
import { isAtLeast, type Medal } from './medals.ts';

const EARLIER_DAYS_KEPT = 3;

export function medalOn({ medals }: Progress, card: Card): Medal | undefined {
  return medals[keyOf(card)];
}

/** A medal is never taken away. */
export function withMedal(progress: Progress, card: Card, medal: Medal): Progress {
  if (isAtLeast(medalOn(progress, card), medal)) return progress;
  const medals = { ...progress.medals, [keyOf(card)]: medal };
  const seen = progress.seen?.filter((key) => key !== keyOf(card));
  return { ...progress, medals, ...(seen && { seen }) };
}

/** Whether the player has had the order on the table, and so may know its folds by heart. */
export function hasSeen(progress: Progress, card: Card): boolean {
  return medalOn(progress, card) !== undefined || (progress.seen ?? []).includes(keyOf(card));
}

export function withSeen(progress: Progress, card: Card): Progress {
  if (hasSeen(progress, card)) return progress;
  return { ...progress, seen: [...(progress.seen ?? []), keyOf(card)] };
}

/** Of these cards, or of all. */
export function countMedals(progress: Progress, least: Medal, cards?: readonly Card[]): number {
  const medals = cards?.map((card) => medalOn(progress, card)) ?? Object.values(progress.medals);
  return medals.filter((medal) => isAtLeast(medal, least)).length;
}

/** The journey's first order that is not filled, or else the first that has a medal left to win. */
export function whereToGoOn(progress: Progress): number {
  const lacking = (least: Medal): number =>
    journey().cards.findIndex((card) => !isAtLeast(medalOn(progress, card), least));
  return [lacking('filled'), lacking('par'), lacking('fast')].find((index) => index >= 0) ?? 0;
}

export function withLesson(progress: Progress, lesson: LessonName): Progress {
  return { ...progress, lessons: [...new Set([...progress.lessons, lesson])] };
}

/** The best of the rush of that date, or with null of any rush. */
export function bestRush({ rush }: Progress, date: string | null): number {
  if (date === null) return rush.best;
  return [rush.day, ...(rush.earlierDays ?? [])].find((day) => day?.date === date)?.best ?? 0;
}

/** `date` is that of a rush of the day, and null for any other. */
export function withRush(progress: Progress, score: number, date: string | null): Progress {
  const bestOf = (day: string | null): number => Math.max(bestRush(progress, day), score);
  const rush = { ...progress.rush, best: bestOf(null) };
  if (date === null) return { ...progress, rush };
  const earlierDays = [...(rush.earlierDays ?? []), ...(rush.day ? [rush.day] : [])]
    .filter((day) => day.date !== date)
    .slice(-EARLIER_DAYS_KEPT);
  return { ...progress, rush: { ...rush, day: { date, best: bestOf(date) }, earlierDays } };
}

export function withMatch(progress: Progress, hasWon: boolean): Progress {
  const { played, won } = progress.matches;
  return { ...progress, matches: { played: played + 1, won: won + Number(hasWon) } };
}

export function withServe(progress: Progress, ms: number): Progress {
  if (progress.fastestServeMs !== null && progress.fastestServeMs <= ms) return progress;
  return { ...progress, fastestServeMs: Math.round(ms) };
}

export function hasAchieved({ lessons, medals, rush, matches }: Progress): boolean {
  return lessons.length + Object.keys(medals).length + rush.best + matches.played > 0;
}

/** By its tiles, so that medals would outlast a new plan of the journey. */
function keyOf({ order }: Card): string {
  return tileNames(order).join(' ');
}
