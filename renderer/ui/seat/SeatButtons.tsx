import { ConciergeBell, Expand, Flag, FlipHorizontal2, type LucideIcon, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { turnOver } from '../../../engine/cloth/move.ts';
import type { PlayerAction } from '../../input/place.ts';
import type { WatchedHands } from '../../store/session.ts';
import { Button } from '../widgets/Button.tsx';
import css from './SeatButtons.module.css';

/** A seat's small buttons, then its large one, set apart. */
export function ButtonColumn({
  main,
  children,
}: {
  main?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={css.buttons}>
      <div className={css.tools}>{children}</div>
      {main && <div className={css.main}>{main}</div>}
    </div>
  );
}

interface SeatButtonsProps {
  readonly hands: WatchedHands;
  /** Without it there is nothing to serve or to give up. */
  readonly isScored: boolean;
}

export function SeatButtons({ hands, isScored }: SeatButtonsProps): ReactNode {
  const { t } = useTranslation();
  const isFolded = useStore(hands.hand, (hand) => hand.history.length > 0);
  const does = (icon: LucideIcon, actionNow: () => PlayerAction, isPossible = true) => ({
    icon,
    isDisabled: !isPossible || !hands.mayFold(),
    onPress: ({ at }: { at: number }) => hands.act(actionNow(), at),
  });
  const turnItOver = (): PlayerAction => ({ type: 'move', move: turnOver(hands.mat.pose.cloth) });
  const serve = (
    <Button tone="green" isInstant {...does(ConciergeBell, () => ({ type: 'serve' }))}>
      {t('seat.serve')}
    </Button>
  );

  return (
    <ButtonColumn main={isScored && serve}>
      <Button {...does(Undo2, () => ({ type: 'undo' }), isFolded)}>{t('seat.undo')}</Button>
      <Button {...does(Expand, () => ({ type: 'flatten' }), isFolded)}>{t('seat.flatten')}</Button>
      <Button {...does(FlipHorizontal2, turnItOver)}>{t('seat.turnOver')}</Button>
      {isScored && (
        <Button tone="quiet" {...does(Flag, () => ({ type: 'giveUp' }))}>
          {t('seat.giveUp')}
        </Button>
      )}
    </ButtonColumn>
  );
}
