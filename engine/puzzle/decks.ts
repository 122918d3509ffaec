import house from '../../assets/decks/house.json' with { type: 'json' };
import { parseOrder } from '../cloth/notation.ts';
import type { Dice } from '../dice.ts';
import { allCards, type Card, type Deck, solve } from './orders.ts';

/** The name of a picture in assets/dishes. */
export type Dish = string;

/** The dish on each tile, indexed by tile. */
export type Menu = readonly Dish[];

export type Decks = Readonly<Record<Deck, readonly Card[]>>;

export const DECK_SIZES: Readonly<Record<Deck, number>> = { basic: 22, advanced: 20 };

export const HOUSE_MENU: Menu = house.cloth.flat();

let solvedHouseDecks: Decks | undefined;

/** The file lists only the orders. Par and solution come from the search. */
export function houseDecks(): Decks {
  solvedHouseDecks ??= {
    basic: house.basic.map((order) => houseCard(order, 'basic')),
    advanced: house.advanced.map((order) => houseCard(order, 'advanced')),
  };
  return solvedHouseDecks;
}

/** Decks of the usual sizes, drawn from every order there is. */
export function freshDecks(dice: Dice): Decks {
  const draw = (deck: Deck): Card[] =>
    dice.shuffle(allCards().filter((card) => card.deck === deck)).slice(0, DECK_SIZES[deck]);
  return { basic: draw('basic'), advanced: draw('advanced') };
}

function houseCard(order: string, deck: Deck): Card {
  const card = solve(parseOrder(order));
  if (!card) throw new Error(`The house card "${order}" cannot be filled`);
  if (card.deck !== deck) throw new Error(`The house card "${order}" is ${card.deck}, not ${deck}`);
  return card;
}
