import { Dice, luckOf } from '../../engine/dice.ts';
import { type BotGrade, type BotPlan, planFor } from '../../engine/match/bot.ts';
import { type Match, roundOf, type Seat } from '../../engine/match/match.ts';
import { mustBotsWait } from '../../engine/match/untimed.ts';

export interface BotTurn extends BotPlan {
  readonly seat: Seat;
  /** Infinity while it waits for the people. */
  readonly at: number;
}

/** Keeps the next action of each seat that a bot plays, until its time comes. */
export class Bots {
  private readonly dice: readonly Dice[];
  private readonly turns = new Map<Seat, BotTurn>();
  private plannedIn: Match['phase']['name'] | null = null;

  constructor(
    seed: number,
    seats: number,
    private readonly grade: BotGrade,
  ) {
    // Stream 0 is the match's own, which the bots' choices must not disturb.
    this.dice = Array.from({ length: seats }, (_, seat) => new Dice(luckOf(seed, seat + 1)));
  }

  get next(): BotTurn | null {
    const timed = [...this.turns.values()].filter(({ at }) => at !== Infinity);
    return timed.sort((a, b) => a.at - b.at)[0] ?? null;
  }

  turnOf(seat: Seat): BotTurn | null {
    return this.turns.get(seat) ?? null;
  }

  /** Gives a plan to every bot that has none, but for those whose serve is still being ranked. */
  plan(match: Match, now: number, isUntimed: boolean, isServing: (seat: Seat) => boolean): void {
    if (match.phase.name !== this.plannedIn) this.turns.clear();
    this.plannedIn = match.phase.name;
    match.players.forEach(({ controller }, seat) => {
      if (controller !== 'bot') this.turns.delete(seat);
      else if (!this.turns.has(seat) && !isServing(seat)) this.planSeat(match, seat, now);
    });
    this.putOffServes(isUntimed && mustBotsWait(match), now);
  }

  finish(turn: BotTurn): void {
    this.turns.delete(turn.seat);
  }

  private planSeat(match: Match, seat: Seat, now: number): void {
    const plan = planFor(match, seat, this.grade, this.dice[seat]);
    const startsAt = Math.max(now, roundOf(match)?.startsAt[seat] ?? now);
    if (plan) this.turns.set(seat, { ...plan, seat, at: startsAt + plan.delay });
  }

  private putOffServes(mustWait: boolean, now: number): void {
    for (const [seat, turn] of this.turns) {
      if (turn.action.type !== 'serve' && turn.action.type !== 'giveUp') continue;
      if (mustWait) this.turns.set(seat, { ...turn, at: Infinity });
      else if (turn.at === Infinity) this.turns.set(seat, { ...turn, at: now + turn.delay });
    }
  }
}
