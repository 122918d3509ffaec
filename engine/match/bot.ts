import { type Cloth, extentOf, visible } from '../cloth/cloth.ts';
import type { Hand } from '../cloth/hand.ts';
import type { Move } from '../cloth/move.ts';
import { hasAll, sizeOf, type TileSet } from '../cloth/tiles.ts';
import type { Dice } from '../dice.ts';
import type { Service } from '../dinner/service.ts';
import { isOneButton, oneButtonFolds } from '../puzzle/oneButton.ts';
import type { Card } from '../puzzle/orders.ts';
import { OrderSearch } from '../puzzle/search.ts';
import { cellsIn, foldsFrom, outsideOf, surfaceOf } from '../puzzle/surface.ts';
import { wayOn } from '../puzzle/wayOn.ts';
import { TEMPERS, type Temper } from './botTempers.ts';
import type { Match, Seat, SeatAction } from './match.ts';
import { cardOf } from './match.ts';
import { pilesOnOffer } from './piles.ts';
import { foldLimitOf, seatsFolding } from './round.ts';

export const BOT_GRADES = ['trainee', 'cook', 'chef', 'master'] as const;
export type BotGrade = (typeof BOT_GRADES)[number];

const PICK_MS = 1600;
/** How much longer it thinks about an advanced card. */
const ADVANCED_EFFORT = 1.5;
/** The fold that buries an ordered dish, and two more. */
const MOST_FOLDS_ASTRAY = 3;

type BotAction = SeatAction | { readonly type: 'serve' };

export interface BotPlan {
  readonly action: BotAction;
  /** How long the bot takes before it acts. */
  readonly delay: number;
}

/** All that a bot goes by. It remembers nothing, so it can take over any seat at any moment. */
interface Situation {
  readonly hand: Hand;
  readonly card: Card;
  readonly foldsLeft: number;
  /** This cloth has been served and sent back, which only Dinner service allows. */
  readonly isKnownWrong: boolean;
  readonly temper: Temper;
  readonly dice: Dice;
}

/** A bot's next action, from what a person in its seat would see. Null when it has none. */
export function planFor(match: Match, seat: Seat, grade: BotGrade, dice: Dice): BotPlan | null {
  const { phase } = match;
  if (phase.name === 'picking' && phase.starter === seat) {
    return { action: { type: 'pick', pile: dice.pick(pilesOnOffer(match)) }, delay: PICK_MS };
  }
  if (phase.name !== 'folding' || !seatsFolding(match).includes(seat)) return null;

  const { hand } = match.players[seat];
  const { service } = phase.round;
  const card = service ? cardToWorkOn(service, seat, hand) : cardOf(phase.round, seat);
  if (!card) return null;
  const foldsLeft = foldLimitOf(match.settings, phase.round, seat) - hand.folds;
  const lastServe = service?.seats[seat].lastServe;
  const isKnownWrong =
    lastServe?.outcome === 'wrong' && hand.history.every(({ at }) => at <= lastServe.at);
  const situation = { hand, card, foldsLeft, isKnownWrong, temper: TEMPERS[grade], dice };
  const action = nextAction(situation);
  const delay = usualDelay(situation, action) + hesitation(situation, action);
  return { action, delay: Math.round(delay) };
}

/**
 * A bot begins with the rail, which others have found hard. After that it keeps to what it is
 * nearest to.
 */
function cardToWorkOn({ rail, seats }: Service, seat: Seat, hand: Hand): Card | undefined {
  const cards = [...rail, seats[seat].order].flatMap((order) => order?.card ?? []);
  if (hand.folds === 0) return cards[0];
  const distanceTo = ({ order }: Card): number =>
    wayOn(hand, order, Infinity, isOneButton)?.actions.length ?? Infinity;
  const distances = cards.map(distanceTo);
  return cards[distances.lastIndexOf(Math.min(...distances))];
}

function nextAction(situation: Situation): BotAction {
  const { hand, card, foldsLeft, temper, dice } = situation;
  const shown = visible(hand.cloth);
  const looksRight = !situation.isKnownWrong && sizeOf(shown) === sizeOf(card.order);
  if (shown === card.order || (looksRight && dice.chance(temper.rashServes)))
    return { type: 'serve' };

  const anyFold = (): BotAction => moving(dice.pick(oneButtonFolds(extentOf(hand.cloth))));
  if (mayOverlookWrongTurn(situation) && dice.chance(temper.oversights)) return anyFold();

  const way = wayOn(hand, card.order, foldsLeft, isOneButton);
  if (!way) return { type: 'giveUp' };
  if (way.actions.length > way.folds) return way.actions[0];
  if (dice.chance(temper.wrongTurns)) return anyFold();
  return moving(dice.pick(firstFoldsOfWays(hand.cloth, card.order, way.folds)));
}

/** It has buried an ordered dish, and could fold on. Once it has taken a fold back, it is wary. */
function mayOverlookWrongTurn({ hand, card: { order }, foldsLeft }: Situation): boolean {
  const folds = hand.history.filter(({ step }) => step.closes);
  const astray = folds.filter(({ step }) => !hasAll(outsideOf(step.after), order)).length;
  const hasRoom = foldsLeft > 0 && cellsIn(extentOf(hand.cloth)) > sizeOf(order);
  return astray > 0 && astray < MOST_FOLDS_ASTRAY && hasRoom && folds.length === hand.folds;
}

/** Any of them will do, so that bots do not all fold alike. */
function firstFoldsOfWays(cloth: Cloth, order: TileSet, folds: number): Move[] {
  const surface = surfaceOf(cloth);
  const search = new OrderSearch(order, isOneButton);
  return foldsFrom(surface)
    .filter(({ move, after }) => isOneButton(move, surface.extent) && search.from(after, folds - 1))
    .map(({ move }) => move);
}

function usualDelay({ hand, card, temper, dice }: Situation, action: BotAction): number {
  const effort = card.deck === 'advanced' ? ADVANCED_EFFORT : 1;
  const thought = effort * (hand.folds === 0 ? temper.studyMs : temper.moveMs);
  return (action.type === 'serve' ? temper.moveMs / 2 : thought) * dice.between(0.6, 1.4);
}

/** A second look before a serve, or being stuck for a while halfway through. */
function hesitation({ hand, temper, dice }: Situation, action: BotAction): number {
  const chance = action.type === 'serve' ? temper.secondLooks : temper.pauses;
  return hand.folds > 0 && dice.chance(chance) ? temper.pauseMs * dice.between(0.7, 1.3) : 0;
}

function moving(move: Move): BotAction {
  return { type: 'move', move };
}
