import { extentOf, visible } from '../cloth/cloth.ts';
import type { Hand } from '../cloth/hand.ts';
import { type Move, stepOf } from '../cloth/move.ts';
import { sizeOf } from '../cloth/tiles.ts';
import type { Dice } from '../dice.ts';
import { shortestFolds } from '../puzzle/search.ts';
import { plainFolds } from '../puzzle/surface.ts';
import { wayOn } from '../puzzle/wayOn.ts';
import type { Match, Round, Seat, SeatAction } from './match.ts';
import { pilesOnOffer } from './piles.ts';
import { foldLimitOf, seatsFolding } from './round.ts';

export const BOT_GRADES = ['trainee', 'cook', 'chef'] as const;
export type BotGrade = (typeof BOT_GRADES)[number];

interface Temper {
  /** How long it studies an easy card, and how long it takes over each move. */
  readonly studyMs: number;
  readonly moveMs: number;
  /** The chance, at each fold, of making any fold instead of the right one. */
  readonly wrongTurns: number;
  /** The chance of serving a wrong cloth that shows the right number of dishes. */
  readonly rashServes: number;
}

const TEMPERS: Readonly<Record<BotGrade, Temper>> = {
  trainee: { studyMs: 5000, moveMs: 3400, wrongTurns: 0.25, rashServes: 0.3 },
  cook: { studyMs: 3200, moveMs: 2200, wrongTurns: 0.16, rashServes: 0.15 },
  chef: { studyMs: 1800, moveMs: 1200, wrongTurns: 0.06, rashServes: 0.05 },
};

const PICK_MS = 1600;

export interface BotPlan {
  readonly action: SeatAction | { readonly type: 'serve' };
  /** How long the bot takes before it acts. */
  readonly delay: number;
}

/** A bot's next action, from what a person in its seat would see. Null when it has none. */
export function planFor(match: Match, seat: Seat, grade: BotGrade, dice: Dice): BotPlan | null {
  const { phase } = match;
  if (phase.name === 'picking' && phase.starter === seat) {
    return { action: { type: 'pick', pile: dice.pick(pilesOnOffer(match)) }, delay: PICK_MS };
  }
  if (phase.name !== 'folding' || !seatsFolding(match).includes(seat)) return null;

  const temper = TEMPERS[grade];
  const { hand } = match.players[seat];
  const foldsLeft = foldLimitOf(match.settings, phase.round) - hand.folds;
  const action = nextAction(hand, phase.round, foldsLeft, temper, dice);
  const delay = usualDelay(hand, phase.round, action, temper) * dice.between(0.6, 1.4);
  return { action, delay: Math.round(delay) };
}

function nextAction(
  hand: Hand,
  { card }: Round,
  foldsLeft: number,
  temper: Temper,
  dice: Dice,
): BotPlan['action'] {
  const way = wayOn(hand, card.order, foldsLeft);
  const looksRight = sizeOf(visible(hand.cloth)) === sizeOf(card.order);
  if (way?.actions.length === 0) return { type: 'serve' };
  if (looksRight && dice.chance(temper.rashServes)) return { type: 'serve' };
  if (!way) return { type: 'giveUp' };

  const [next] = way.actions;
  if (way.actions.length > way.folds) return next;
  // Of the folds that are as good as the next, any will do: so bots do not all fold alike.
  const isAsGood = (move: Move): boolean =>
    shortestFolds(stepOf(hand.cloth, move).after, card.order)?.length === way.folds - 1;
  const folds = plainFolds(extentOf(hand.cloth));
  const strays = dice.chance(temper.wrongTurns);
  return { type: 'move', move: dice.pick(strays ? folds : folds.filter(isAsGood)) };
}

function usualDelay(
  hand: Hand,
  { card }: Round,
  action: BotPlan['action'],
  temper: Temper,
): number {
  const difficulty = card.deck === 'advanced' ? 1.5 : 1;
  if (action.type === 'serve') return temper.moveMs / 2;
  return difficulty * (hand.folds === 0 ? temper.studyMs : temper.moveMs);
}
