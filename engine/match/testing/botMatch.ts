import type { Hand } from '../../cloth/hand.ts';
import { Dice, luckOf } from '../../dice.ts';
import type { Card } from '../../puzzle/orders.ts';
import { type BotGrade, type BotPlan, planFor } from '../bot.ts';
import { type Action, type Match, roundOf, type Seat, type Verdict } from '../match.ts';
import { newMatch, nextTickAt, reduce } from '../reducer.ts';
import { refusalOf } from '../refusals.ts';
import { seatsFolding } from '../round.ts';
import type { Settings } from '../settings.ts';

const MOST_ACTIONS = 5000;

/** A plan that was carried out, with the hand and the card that it was made for. */
export interface Deed extends BotPlan {
  readonly seat: Seat;
  readonly hand: Hand;
  readonly card: Card | undefined;
}

export interface BotMatch {
  readonly match: Match;
  readonly log: readonly TimedAction[];
  readonly deeds: readonly Deed[];
  readonly verdicts: readonly (Verdict & { readonly card: Card })[];
}

/**
 * Bots in every seat, each acting after its own delay. Throws if an action is refused. A seat
 * without a grade sits still, and `alter` may change any plan.
 */
export function playWithBots(
  seed: number,
  settings: Settings,
  grades: (BotGrade | null)[],
  alter = (plan, _match, _seat) => plan,
): BotMatch {
  const dice = new Dice(luckOf(seed, 1));
  const deeds: Deed[] = [];
  const verdicts: (Verdict & { card: Card })[] = [];
  const waiting = new Map<Seat, { plan: BotPlan; at: number }>();
  let match = newMatch(seed, settings);
  let now = 0;

  const log: TimedAction[] = [];
  const planOf = (seat) => {
    const plan = planFor(match, seat, grades[seat], dice);
    return plan && alter(plan, match, seat);
  };
  const act = (action: Action): void => {
    const timed = { ...action, at: now };
    const refusal = refusalOf(match, timed);
    if (refusal === 'serveIsOff') return;
    if (refusal) throw new Error(`${JSON.stringify(timed)} was refused: ${refusal}`);
    const { name } = match.phase;
    match = reduce(match, timed);
    log.push(timed);
    if (match.phase.name !== name) waiting.clear();
    // At an even table, one seat's clock may run out while the others fold on.
    if (name === 'folding')
      for (const seat of waiting.keys())
        if (!seatsFolding(match).includes(seat)) waiting.delete(seat);
  };

  for (let actions = 0; match.phase.name !== 'over' && actions < MOST_ACTIONS; actions++) {
    for (let seat = 0; seat < settings.seats; seat++) {
      const plan = waiting.has(seat) || !grades[seat] ? null : planOf(seat);
      if (plan) waiting.set(seat, { plan, at: now + plan.delay });
    }
    const [next] = [...waiting].sort(([, a], [, b]) => a.at - b.at);
    const tickAt = nextTickAt(match) ?? Infinity;

    if (match.phase.name === 'picking' && !grades[match.phase.starter]) {
      act({ type: 'pick', seat: match.phase.starter, pile: match.piles[0].name });
    } else if (match.phase.name === 'check') {
      const { check, round } = match.phase;
      verdicts.push(...check.verdicts.map((verdict) => ({ ...verdict, card: round.card })));
      act({ type: 'clearTable' });
    } else if (next && next[1].at <= tickAt) {
      const [seat, { plan, at }] = next;
      now = at;
      waiting.delete(seat);
      deeds.push({ ...plan, seat, hand: match.players[seat].hand, card: roundOf(match)?.card });
      act(
        plan.action.type === 'serve' ? { type: 'serve', seats: [seat] } : { ...plan.action, seat },
      );
    } else {
      now = tickAt;
      act({ type: 'tick' });
    }
  }
  return { match, deeds, verdicts, log };
}
