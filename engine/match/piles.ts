import { Dice, luckOf } from '../dice.ts';
import type { Course } from '../practice/courses.ts';
import { cardsOf } from '../practice/courses.ts';
import { symmetricCard } from '../practice/ideas.ts';
import { type Card, DECKS } from '../puzzle/orders.ts';
import type { Match, Pile, PileName } from './match.ts';
import type { DeckVariant, Settings } from './settings.ts';
import { hasOwnOrders, isFamily } from './settings.ts';

/** Shuffles cards into the piles that the variant plays with. */
export function shuffledPiles(cards: readonly Card[], variant: DeckVariant, dice: Dice): Pile[] {
  if (variant.kind === 'mixed') return [{ name: 'mixed', cards: dice.shuffle(cards) }];
  const isBasicOnly = variant.kind === 'beginner' && variant.rounds === null;
  return (isBasicOnly ? (['basic'] as const) : DECKS).map((name) => ({
    name,
    cards: dice.shuffle(cards.filter((card) => card.deck === name)),
  }));
}

export function cardsLeft(piles: readonly Pile[]): number {
  return piles.reduce((count, pile) => count + pile.cards.length, 0);
}

/** The piles that the starter may pick this round. */
export function pilesOnOffer({ piles, settings: { decks }, roundNumber }: Match): PileName[] {
  const isBeginnerRound = decks.kind === 'beginner' && roundNumber <= (decks.rounds ?? Infinity);
  return piles
    .filter(({ name, cards }) => cards.length > 0 && (name === 'basic' || !isBeginnerRound))
    .map(({ name }) => name);
}

/** It takes the top card, or with `isEasiest` the topmost of those with the lowest par. */
export function drawFrom(
  piles: readonly Pile[],
  name: PileName,
  isEasiest = false,
): { card: Card; piles: Pile[] } {
  const index = piles.findIndex((pile) => pile.name === name);
  const { cards } = piles[index];
  const card = isEasiest ? cards.toSorted((a, b) => a.par - b.par)[0] : cards[0];
  return {
    card,
    piles: piles.with(index, { name, cards: cards.toSpliced(cards.indexOf(card), 1) }),
  };
}

/**
 * With one pile, in Family, and where seats have orders of their own, the card is turned for the
 * starter.
 */
export function needsPicking(match: Match): boolean {
  return pilesOnOffer(match).length > 1 && hasDecksToPick(match.settings);
}

/** Without that it does not matter who starts. */
export function hasDecksToPick(settings: Settings): boolean {
  const { decks } = settings;
  const hasOnePile = decks.kind === 'mixed' || (decks.kind === 'beginner' && decks.rounds === null);
  return !hasOnePile && !isFamily(settings) && !hasOwnOrders(settings);
}

const HEAT_COURSES: readonly Course[] = ['oneCell', 'longWalks', 'diagonal'];

/** The cards of a heat, the easiest first. */
export function heatPile({ ordersSeed, symmetry }: NonNullable<Settings['heat']>): Pile {
  const dice = new Dice(luckOf(ordersSeed));
  const cards = HEAT_COURSES.map((course) => symmetricCard(dice.pick(cardsOf(course)), symmetry));
  return { name: 'mixed', cards };
}
