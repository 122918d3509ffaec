import { Dice, luckOf } from '../../engine/dice.ts';
import { type BotGrade, type BotPlan, planFor } from '../../engine/match/bot.ts';
import { type Match, roundOf, type Seat } from '../../engine/match/match.ts';

export interface BotTurn {
  readonly seat: Seat;
  readonly action: BotPlan['action'];
  readonly at: number;
}

/** Keeps each bot's next action until its time comes. */
export class Bots {
  private readonly dice: readonly Dice[];
  private readonly turns = new Map<Seat, BotTurn>();
  private plannedIn: Match['phase']['name'] | null = null;

  /** `grades` has null for a person's seat. */
  constructor(
    seed: number,
    private grades: readonly (BotGrade | null)[],
  ) {
    // Stream 0 is the match's own, which a bot's whims must not disturb.
    this.dice = grades.map((_, seat) => new Dice(luckOf(seed, seat + 1)));
  }

  get next(): BotTurn | null {
    return [...this.turns.values()].sort((a, b) => a.at - b.at)[0] ?? null;
  }

  plays(seat: Seat): boolean {
    return this.grades[seat] !== null;
  }

  /** Seats a bot, or with null gives its seat to a person. */
  replace(seat: Seat, grade: BotGrade | null): void {
    this.grades = this.grades.with(seat, grade);
    this.turns.delete(seat);
  }

  /** Gives a plan to every bot that has none, but for those waiting on a serve. */
  plan(match: Match, now: number, isWaiting: (seat: Seat) => boolean): void {
    if (match.phase.name !== this.plannedIn) this.turns.clear();
    this.plannedIn = match.phase.name;
    this.grades.forEach((grade, seat) => {
      if (grade === null || this.turns.has(seat) || isWaiting(seat)) return;
      const plan = planFor(match, seat, grade, this.dice[seat]);
      if (plan)
        this.turns.set(seat, {
          seat,
          action: plan.action,
          at: Math.max(now, roundOf(match)?.startsAt[seat] ?? now) + plan.delay,
        });
    });
  }

  finish(turn: BotTurn): void {
    this.turns.delete(turn.seat);
  }
}
