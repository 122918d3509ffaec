import type { Dice } from '../dice.ts';
import { type Card, DECKS } from '../puzzle/orders.ts';
import type { Match, Pile, PileName } from './match.ts';
import type { DeckVariant } from './settings.ts';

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

export function drawFrom(piles: readonly Pile[], name: PileName): { card: Card; piles: Pile[] } {
  const index = piles.findIndex((pile) => pile.name === name);
  const [card, ...cards] = piles[index].cards;
  return { card, piles: piles.with(index, { name, cards }) };
}
