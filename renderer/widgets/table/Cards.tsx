import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COUNTDOWN_MS, type PileName } from '../../../engine/match/match.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import type { Card, Deck } from '../../../engine/puzzle/orders.ts';
import type { Timekeeper } from '../../platform/clock.ts';
import { DishList, useDishesInWords } from '../DishPicture.tsx';
import { useSaying } from '../speech.tsx';
import { useBeatsUntil } from '../useCountdown.ts';
import css from './Cards.module.css';

interface OrderCardProps {
  readonly card: Card;
  /** Where it was drawn. A mixed pile's back does not tell the card's deck. */
  readonly pile: PileName;
  readonly menu: Menu;
}

export function OrderCard({ card, pile, menu }: OrderCardProps): ReactNode {
  const { t } = useTranslation();
  const dishes = useDishesInWords()(card.order, menu);
  useSaying(t('access.said.order', { dishes, par: card.par }));
  return (
    <>
      <div className={css.turningBack} data-deck={pile}>
        <span className={css.place} />
      </div>
      <figure aria-label={t('board.order')} className={css.face} data-deck={card.deck}>
        <DishList tiles={card.order} menu={menu} className={css.dishes} />
        <figcaption>
          <span>{t(`board.piles.${card.deck}`)}</span>
          <span>{t('board.par', { par: card.par })}</span>
        </figcaption>
      </figure>
    </>
  );
}

interface CountProps {
  readonly timekeeper: Timekeeper;
  readonly revealAt: number;
}

/** A face-down card, counting "1, 2, 3!" until it turns. */
export function CountingCard({ deck, ...count }: CountProps & { deck: Deck }): ReactNode {
  return (
    <div className={css.back} data-deck={deck}>
      <Count {...count} />
    </div>
  );
}

export function Count({ timekeeper, revealAt }: CountProps): ReactNode {
  const { t } = useTranslation();
  const counts = t('board.count', { returnObjects: true });
  const beatsLeft = useBeatsUntil(timekeeper, revealAt, COUNTDOWN_MS / counts.length);
  const count = counts.at(-Math.max(1, beatsLeft));

  return (
    <span className={css.place}>
      {!timekeeper.isPaused && (
        <strong key={count} className={css.count}>
          {count}
        </strong>
      )}
    </span>
  );
}
