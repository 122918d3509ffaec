import type { ReactNode } from 'react';
import type { Dish } from '../../../../engine/puzzle/decks.ts';
import type { Deck } from '../../../../engine/puzzle/orders.ts';
import { DishPicture } from '../../../widgets/DishPicture.tsx';
import { hemOf } from '../../../widgets/styles.ts';
import css from './pictures.module.css';

export function ClothPicture({ dishes }: { dishes: readonly Dish[] }): ReactNode {
  return (
    <span className={css.cloth} style={hemOf(0)}>
      {dishes.map((dish) => (
        <DishPicture key={dish} dish={dish} />
      ))}
    </span>
  );
}

export function CardPicture({ deck, dishes }: { deck: Deck; dishes: readonly Dish[] }): ReactNode {
  return (
    <span className={css.card} data-deck={deck}>
      <span className={css.doily}>
        {dishes.map((dish) => (
          <DishPicture key={dish} dish={dish} />
        ))}
      </span>
    </span>
  );
}
