import { Bot, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { foldLimitOf } from '../../../engine/match/round.ts';
import { isFamily } from '../../../engine/match/settings.ts';
import type { Rect } from '../../layout/geometry.ts';
import { FreeHands } from '../../store/freeHands.ts';
import { cardOnShow, pause } from '../../store/game.ts';
import type { WatchedHands } from '../../store/session.ts';
import { nameOf } from '../names.ts';
import { placedAt } from '../styles.ts';
import { Button } from '../widgets/Button.tsx';
import { DishList } from '../widgets/DishPicture.tsx';
import { Stars } from '../widgets/Stars.tsx';
import css from './SeatHeader.module.css';
import type { SeatProps } from './seatProps.ts';

export function SeatHeader({ table, seat, rect }: SeatProps & { rect: Rect }): ReactNode {
  const { t } = useTranslation();
  const { match, guests } = table;
  const guest = guests[seat];
  const { phase, settings, menu } = match;
  const { stars, out } = match.players[seat];
  const hands = table.session.handsAt(seat);
  const isUnscored = hands instanceof FreeHands;
  const card = cardOnShow(table);
  // The limit can depend on the card's par, which must not be given away before the reveal.
  const limit = card && 'round' in phase ? foldLimitOf(settings, phase.round) : Infinity;

  return (
    <header className={css.header} style={placedAt(rect)} data-out={out || undefined}>
      <h2 className={css.name}>
        <bdi>{nameOf(t, guests, seat).name}</bdi>
        {guest.kind === 'bot' && <Bot size="0.9em" aria-label={t('setup.bot')} />}
      </h2>
      <p className={css.score}>
        <Stars count={stars} outOf={isFamily(settings) ? null : guest.stars} />
        <FoldCount hands={hands} limit={isUnscored ? Infinity : limit} />
      </p>
      {card && (
        <DishList tiles={card.order} menu={menu} label={t('board.order')} className={css.order} />
      )}
      {/* A cursor that keeps to its seat cannot reach the board's button. */}
      {guest.device && (
        <Button
          tone="quiet"
          icon={Pause}
          label={t('board.pause')}
          className={css.pause}
          onPress={({ device }) => pause(device)}
        />
      )}
    </header>
  );
}

function FoldCount({ hands, limit }: { hands: WatchedHands; limit: number }): ReactNode {
  const { t } = useTranslation();
  const count = useStore(hands.hand, (hand) => hand.folds);
  return (
    <span data-spent={count >= limit || undefined}>
      {limit === Infinity ? t('seat.folds', { count }) : t('seat.foldsOf', { count, limit })}
    </span>
  );
}
