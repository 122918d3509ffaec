import { SIDE, type Tile, type TileSet, tileSet, tilesOf } from '../cloth/tiles.ts';
import type { Card } from '../puzzle/orders.ts';

const mirrored = (tile: Tile): Tile => tile + SIDE - 1 - 2 * (tile % SIDE);
const transposed = (tile: Tile): Tile => SIDE * (tile % SIDE) + Math.floor(tile / SIDE);

/** Names what an order shares with its mirror images and rotations: the least of them all. */
export function ideaOf(order: TileSet): TileSet {
  const images: TileSet[] = [];
  // Taking turns, these two reflections go through all eight symmetries of a square.
  for (let tiles = tilesOf(order); images.length < 8; ) {
    tiles = tiles.map(images.length % 2 === 0 ? mirrored : transposed);
    images.push(tileSet(tiles));
  }
  return Math.min(...images) as TileSet;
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
