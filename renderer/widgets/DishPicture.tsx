import type { ParseKeys, TFunction } from 'i18next';
import {
  type Context,
  type CSSProperties,
  createContext,
  type ReactNode,
  use,
  useCallback,
} from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../engine/cloth/tiles.ts';
import type { Dish, Menu } from '../../engine/puzzle/decks.ts';
import { inCardOrder, type OwnMenu, ownDishFor, pictureOf } from '../art/dishes.ts';

/** A café's own dishes, or null for those of the house. */
export const OwnMenuContext: Context<OwnMenu | null> = createContext<OwnMenu | null>(null);

export function houseNameOf(t: TFunction, dish: Dish): string {
  // By its own key: asking for the whole group would translate all sixteen.
  return t(`dishes.${dish}` as ParseKeys);
}

export function useDishName(): (dish: Dish) => string {
  const { t } = useTranslation();
  const ownMenu = use(OwnMenuContext);
  return useCallback(
    (dish) => ownDishFor(dish, ownMenu)?.name.trim() || houseNameOf(t, dish),
    [t, ownMenu],
  );
}

/** Names dishes for a screen reader, in the order in which a card shows them. */
export function useDishesInWords(): (tiles: TileSet, menu: Menu) => string {
  const { t } = useTranslation();
  const dishName = useDishName();
  return (tiles, menu) => dishesOf(tiles, menu).map(dishName).join(t('access.said.comma'));
}

export function DishPicture({ dish }: { dish: Dish }): ReactNode {
  return <img src={pictureOf(dish, use(OwnMenuContext))} alt={useDishName()(dish)} />;
}

interface DishListProps {
  readonly tiles: TileSet;
  readonly menu: Menu;
  readonly label?: string;
  readonly className: string;
}

export function DishList({ tiles, menu, label, className }: DishListProps): ReactNode {
  const dishes = dishesOf(tiles, menu);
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

function dishesOf(tiles: TileSet, menu: Menu): Dish[] {
  return inCardOrder(tiles, menu).map((tile) => menu[tile]);
}
