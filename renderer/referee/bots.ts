import { Dice, luckOf } from '../../engine/dice.ts';
import { type BotGrade, type BotPlan, planFor } from '../../engine/match/bot.ts';
import { type Match, roundOf, type Seat } from '../../engine/match/match.ts';
import { seatsFolding } from '../../engine/match/round.ts';

export interface BotTurn extends BotPlan {
  readonly seat: Seat;
  /** Infinity while it waits for the people. */
  readonly at: number;
}

/** Keeps each bot's next action until its time comes. */
export class Bots {
  /** No bot leaves a round before every person has, so that slowness costs nobody a token. */
  isPatient = false;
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
    const timed = [...this.turns.values()].filter(({ at }) => at !== Infinity);
    return timed.sort((a, b) => a.at - b.at)[0] ?? null;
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
          ...plan,
          seat,
          at: Math.max(now, roundOf(match)?.startsAt[seat] ?? now) + plan.delay,
        });
    });
    this.putOffServes(this.isPatient && seatsFolding(match).some((seat) => !this.plays(seat)), now);
  }

  finish(turn: BotTurn): void {
    this.turns.delete(turn.seat);
  }

  private putOffServes(mustWait: boolean, now: number): void {
    for (const [seat, turn] of this.turns) {
      if (turn.action.type !== 'serve' && turn.action.type !== 'giveUp') continue;
      if (mustWait) this.turns.set(seat, { ...turn, at: Infinity });
      else if (turn.at === Infinity) this.turns.set(seat, { ...turn, at: now + turn.delay });
    }
  }
}
