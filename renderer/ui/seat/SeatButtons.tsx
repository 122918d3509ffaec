import { ConciergeBell, Expand, Flag, FlipHorizontal2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hand } from '../../../engine/cloth/hand.ts';
import { turnOver } from '../../../engine/cloth/move.ts';
import type { Hands } from '../../input/place.ts';
import { Button } from '../widgets/Button.tsx';
import css from './SeatButtons.module.css';

export function SeatButtons({ hands, hand }: { hands: Hands; hand: Hand }): ReactNode {
  const { t } = useTranslation();
  const isLocked = !hands.mayFold();
  const isUntouched = hand.history.length === 0;
  return (
    <div className={css.buttons}>
      <div className={css.tools}>
        <Button
          icon={Undo2}
          isDisabled={isLocked || isUntouched}
          onPress={(at) => hands.act({ type: 'undo' }, at)}
        >
          {t('seat.undo')}
        </Button>
        <Button
          icon={Expand}
          isDisabled={isLocked || isUntouched}
          onPress={(at) => hands.act({ type: 'flatten' }, at)}
        >
          {t('seat.flatten')}
        </Button>
        <Button
          icon={FlipHorizontal2}
          isDisabled={isLocked}
          onPress={(at) => hands.act({ type: 'move', move: turnOver(hand.cloth) }, at)}
        >
          {t('seat.turnOver')}
        </Button>
        <Button
          tone="quiet"
          icon={Flag}
          isDisabled={isLocked}
          onPress={(at) => hands.act({ type: 'giveUp' }, at)}
        >
          {t('seat.giveUp')}
        </Button>
      </div>
      <Button
        tone="green"
        icon={ConciergeBell}
        className={css.serve}
        isInstant
        isDisabled={isLocked}
        onPress={(at) => hands.act({ type: 'serve' }, at)}
      >
        {t('seat.serve')}
      </Button>
    </div>
  );
}
