import { FLAT } from '../cloth/cloth.ts';
import type { Move } from '../cloth/move.ts';
import { sizeOf, type TileSet } from '../cloth/tiles.ts';
import { shortestFolds, shortestFoldsInSight } from './search.ts';
import { surveyOrders } from './survey.ts';

export const MOST_DISHES = 4;

export type Deck = 'basic' | 'advanced';
export const DECKS: readonly Deck[] = ['basic', 'advanced'];

/** An order that can be filled, with what the search knows about it. */
export interface Card {
  readonly order: TileSet;
  readonly deck: Deck;
  readonly par: number;
  /** A solution at par. For a basic order it keeps the ordered dishes in sight. */
  readonly solution: readonly Move[];
}

/** The card for an order, or null if no cloth fills it. */
export function solve(order: TileSet): Card | null {
  const shortest = shortestFolds(FLAT, order);
  return shortest && cardOf(order, shortest, shortestFoldsInSight(FLAT, order));
}

let catalogue: readonly Card[] | undefined;

/** Every order of one to four dishes that can be filled, lowest par first. */
export function allCards(): readonly Card[] {
  catalogue ??= searchAllCards();
  return catalogue;
}

function searchAllCards(): Card[] {
  const { shortest, inSight } = surveyOrders();
  return [...shortest]
    .filter(([order]) => sizeOf(order) <= MOST_DISHES)
    .map(([order, route]) => cardOf(order, route.moves, inSight.get(order)?.moves ?? null));
}

function cardOf(order: TileSet, shortest: readonly Move[], inSight: readonly Move[] | null): Card {
  return {
    order,
    deck: inSight ? 'basic' : 'advanced',
    par: shortest.length,
    solution: inSight?.length === shortest.length ? inSight : shortest,
  };
}
