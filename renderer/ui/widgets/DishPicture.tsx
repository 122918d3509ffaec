import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type TileSet, tilesOf } from '../../../engine/cloth/tiles.ts';
import type { Dish, Menu } from '../../../engine/puzzle/decks.ts';
import { pictureOf, useOwnMenu } from '../../art/dishes.ts';
import { dishName } from '../names.ts';

export function DishPicture({ dish }: { dish: Dish }): ReactNode {
  const { t } = useTranslation();
  return <img src={pictureOf(dish, useOwnMenu())} alt={dishName(t, dish)} />;
}

interface DishListProps {
  readonly tiles: TileSet;
  readonly menu: Menu;
  readonly label?: string;
  readonly className: string;
}

/** Sorted by dish, so that a card gives away nothing about where its dishes lie. */
export function DishList({ tiles, menu, label, className }: DishListProps): ReactNode {
  const dishes = tilesOf(tiles)
    .map((tile) => menu[tile])
    .sort();
  return (
    <ul
      aria-label={label}
      className={className}
      style={{ '--dishes': dishes.length } as CSSProperties}
    >
      {dishes.map((dish) => (
        <li key={dish}>
          <DishPicture dish={dish} />
        </li>
      ))}
    </ul>
  );
}
