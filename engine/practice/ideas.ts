import { ALL_TILES, SIDE, type Tile, type TileSet, tileSet, tilesOf } from '../cloth/tiles.ts';
import type { Dice } from '../dice.ts';
import { HOUSE_MENU, type Menu } from '../puzzle/decks.ts';
import { type Card, solve } from '../puzzle/orders.ts';

const mirrored = (tile: Tile): Tile => tile + SIDE - 1 - 2 * (tile % SIDE);
const transposed = (tile: Tile): Tile => SIDE * (tile % SIDE) + Math.floor(tile / SIDE);

export const SYMMETRIES = 8;

/** The eight ways that a square can lie, each as the place to which every tile goes. */
function symmetries(): (readonly Tile[])[] {
  const all = [ALL_TILES];
  // Taking turns, these two reflections go through all eight.
  while (all.length < SYMMETRIES)
    all.push(all[all.length - 1].map(all.length % 2 === 0 ? mirrored : transposed));
  return all;
}

function imageOf(order: TileSet, places: readonly Tile[]): TileSet {
  return tileSet(tilesOf(order).map((tile) => places[tile]));
}

/** The card for the same order, mirrored or turned in one of the eight ways. It is as hard. */
export function symmetricCard(card: Card, symmetry: number): Card {
  return solve(imageOf(card.order, symmetries()[symmetry])) ?? card;
}

/** Names what an order shares with its mirror images and rotations: the least of them all. */
export function ideaOf(order: TileSet): TileSet {
  return Math.min(...symmetries().map((places) => imageOf(order, places))) as TileSet;
}

/**
 * The same dishes on the house cloth, mirrored or turned so that other folds fill the order. They
 * lie elsewhere than on the plain cloth, and than in `last`, as far as the order's shape allows.
 */
export function mirrorImageOf(card: Card, last: TileSet, dice: Dice): { card: Card; menu: Menu } {
  const sameness = (places: readonly Tile[]): number =>
    2 * Number(imageOf(card.order, places) === last) +
    Number(imageOf(card.order, places) === card.order);
  const [places] = dice.shuffle(symmetries().slice(1)).sort((a, b) => sameness(a) - sameness(b));
  const menu = ALL_TILES.map((place) => HOUSE_MENU[places.indexOf(place)]);
  return { card: solve(imageOf(card.order, places)) ?? card, menu };
}

/** The same cards, with those of each idea at even distances along the whole row. */
export function spreadOut(cards: readonly Card[]): Card[] {
  const byIdea = new Map<TileSet, Card[]>();
  for (const card of cards) {
    const idea = ideaOf(card.order);
    byIdea.set(idea, [...(byIdea.get(idea) ?? []), card]);
  }
  return [...byIdea.values()]
    .flatMap((images, idea) =>
      images.map((card, image) => ({ card, at: (image + idea / byIdea.size) / images.length })),
    )
    .sort((a, b) => a.at - b.at)
    .map(({ card }) => card);
}
