import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COUNTDOWN_MS, type PileName, type Round } from '../../../engine/match/match.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import type { Card, Deck } from '../../../engine/puzzle/orders.ts';
import type { Table } from '../../store/game.ts';
import { useSaying } from '../comfort/useSaying.ts';
import { dishesInWords } from '../comfort/words.ts';
import { type Timekeeper, useBeatsUntil } from '../useCountdown.ts';
import { DishList } from '../widgets/DishPicture.tsx';
import css from './Cards.module.css';
import { LeavingPiles } from './Piles.tsx';

interface OrderCardProps {
  readonly card: Card;
  /** Where it was drawn. A mixed pile's back does not tell the card's deck. */
  readonly pile: PileName;
  readonly menu: Menu;
}

export function OrderCard({ card, pile, menu }: OrderCardProps): ReactNode {
  const { t } = useTranslation();
  useSaying(t('access.said.order', { dishes: dishesInWords(t, card.order, menu), par: card.par }));
  return (
    <>
      <div className={css.turningBack} data-pile={pile}>
        <span className={css.place} />
      </div>
      <figure aria-label={t('board.order')} className={css.face} data-pile={card.deck}>
        <DishList tiles={card.order} menu={menu} className={css.dishes} />
        <figcaption>
          <span>{t(`board.piles.${card.deck}`)}</span>
          <span>{t('board.par', { par: card.par })}</span>
        </figcaption>
      </figure>
    </>
  );
}

/** The picked card, counting "1, 2, 3!" until it turns. */
export function FaceDownCard({ table, round }: { table: Table; round: Round }): ReactNode {
  const { t } = useTranslation();
  const { phase, piles } = table.match;
  // A card that is only turned down for a pause comes from no pile.
  const isDealt = phase.name === 'countdown';
  const from = piles.findIndex(({ name }) => name === round.pile) - (piles.length - 1) / 2;
  return (
    <>
      {isDealt && <LeavingPiles piles={piles} />}
      <div
        className={isDealt ? css.dealtBack : css.back}
        data-pile={round.pile}
        style={{ '--from': from } as CSSProperties}
      >
        <Count timekeeper={table.session.referee} revealAt={round.revealAt} />
        <span className={css.pileName}>{t(`board.piles.${round.pile}`)}</span>
      </div>
    </>
  );
}

interface CountProps {
  readonly timekeeper: Timekeeper;
  readonly revealAt: number;
}

/** The same for a card that comes from no pile. */
export function CountingCard({ deck, ...count }: CountProps & { deck: Deck }): ReactNode {
  return (
    <div className={css.back} data-pile={deck}>
      <Count {...count} />
    </div>
  );
}

function Count({ timekeeper, revealAt }: CountProps): ReactNode {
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
