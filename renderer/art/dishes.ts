import type { Tile, TileSet } from '../../engine/cloth/tiles.ts';
import { tilesOf } from '../../engine/cloth/tiles.ts';
import type { Menu } from '../../engine/puzzle/decks.ts';
import { type Dish, HOUSE_MENU } from '../../engine/puzzle/decks.ts';

const PICTURES = import.meta.glob<string>('../../assets/dishes/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** The same as files, which is how the shell takes them. */
const FILES = import.meta.glob<string>('../../assets/dishes/*.svg', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

export interface OwnDish {
  readonly name: string;
  /** The address of a picture that has been loaded. */
  readonly url: string;
}

/** A café's dishes, which stand in for those of `HOUSE_MENU`, in its order. */
export type OwnMenu = readonly OwnDish[];

/** The engine knows only the house dishes. A café's menu changes how they look and are called. */
export function ownDishFor(dish: Dish, ownMenu: OwnMenu | null): OwnDish | undefined {
  return ownMenu?.[HOUSE_MENU.indexOf(dish)];
}

export function housePictureOf(dish: Dish): string {
  return PICTURES[`../../assets/dishes/${dish}.svg`];
}

export function houseFileOf(dish: Dish): string {
  return FILES[`../../assets/dishes/${dish}.svg`];
}

export function pictureOf(dish: Dish, ownMenu: OwnMenu | null): string {
  return ownDishFor(dish, ownMenu)?.url ?? housePictureOf(dish);
}

/** Sorted by dish, so that a card gives away nothing about where its dishes lie. */
export function inCardOrder(tiles: TileSet, menu: Menu): Tile[] {
  return tilesOf(tiles).sort((a, b) => (menu[a] < menu[b] ? -1 : 1));
}
