import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COUNTDOWN_MS, type Round } from '../../../engine/match/match.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import type { Table } from '../../store/game.ts';
import { useBeatsUntil } from '../useCountdown.ts';
import { DishList } from '../widgets/DishPicture.tsx';
import css from './Cards.module.css';

export function OrderCard({ card, menu }: { card: Card; menu: Menu }): ReactNode {
  const { t } = useTranslation();
  return (
    <figure aria-label={t('board.order')} className={css.face} data-pile={card.deck}>
      <DishList tiles={card.order} menu={menu} className={css.dishes} />
      <figcaption>
        <span>{t(`board.piles.${card.deck}`)}</span>
        <span>{t('board.par', { par: card.par })}</span>
      </figcaption>
    </figure>
  );
}

/** The picked card, counting "1, 2, 3!" until it turns. */
export function FaceDownCard({ table, round }: { table: Table; round: Round }): ReactNode {
  const { t } = useTranslation();
  const counts = t('board.count', { returnObjects: true });
  const beatsLeft = useBeatsUntil(
    table.session.referee,
    round.revealAt,
    COUNTDOWN_MS / counts.length,
  );
  const count = counts.at(-Math.max(1, beatsLeft));
  return (
    <div className={css.back} data-pile={round.pile}>
      {!table.isPaused && (
        <strong key={count} className={css.count}>
          {count}
        </strong>
      )}
    </div>
  );
}
