import { CircleCheck, CircleDashed, Pointer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { visible } from '../../../engine/cloth/cloth.ts';
import { NO_TILES, sizeOf, type TileSet } from '../../../engine/cloth/tiles.ts';
import { type Card, MOST_DISHES } from '../../../engine/puzzle/orders.ts';
import { freeFoldHands, guide } from '../../store/free/hands.ts';
import { usePicks } from '../../store/free/picks.ts';
import css from './Answer.module.css';

/** Whether a cloth can show just the picked dishes, in how few folds, and whether this one does. */
export function Answer(): ReactNode {
  const { t } = useTranslation();
  const { picks, card } = usePicks();
  const state = picks === NO_TILES ? 'invitation' : 'cannot';
  return (
    <div role="status" className={css.answer} data-answer={card ? 'can' : state}>
      {card ? (
        <CanBeFilled card={card} />
      ) : (
        <>
          <strong>{t(`free.picker.${state}`)}</strong>
          <p>{t(`free.picker.${state}Note`)}</p>
        </>
      )}
    </div>
  );
}

function CanBeFilled({ card: { order, par, deck } }: { card: Card }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <strong>{t('free.picker.can', { par })}</strong>
      {sizeOf(order) <= MOST_DISHES ? (
        <p className={css.deck} data-deck={deck}>
          {t(`free.picker.decks.${deck}`)}
        </p>
      ) : (
        <p>{t('free.picker.noOrder')}</p>
      )}
      <Progress picks={order} />
    </>
  );
}

function Progress({ picks }: { picks: TileSet }): ReactNode {
  const { t } = useTranslation();
  const showing = useStore(guide.showing);
  const isShown = useStore(freeFoldHands.hand, ({ cloth }) => visible(cloth) === picks);
  if (showing && !isShown) {
    return (
      <p className={css.progress}>
        <Pointer aria-hidden />
        {t('free.picker.showing', { fold: showing.fold, folds: showing.folds })}
      </p>
    );
  }
  return (
    <p className={css.progress} data-shown={isShown || undefined}>
      {isShown ? <CircleCheck aria-hidden /> : <CircleDashed aria-hidden />}
      {t(isShown ? 'free.picker.shown' : 'free.picker.notShown')}
    </p>
  );
}
