import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Deadline, URGENT_SECONDS } from '../../../engine/match/round.ts';
import type { Referee } from '../../referee/referee.ts';
import { useSecondsUntil } from '../useCountdown.ts';
import css from './Board.module.css';

export function Clock({ referee, deadline }: { referee: Referee; deadline: Deadline }): ReactNode {
  const { t } = useTranslation();
  const seconds = useSecondsUntil(referee, deadline.at);
  return (
    <p role="timer" className={css.clock} data-urgent={seconds <= URGENT_SECONDS || undefined}>
      <small>{t(`board.${deadline.kind}`)}</small>
      <strong key={seconds}>{seconds}</strong>
    </p>
  );
}
