import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Deadline, URGENT_SECONDS } from '../../../engine/match/round.ts';
import { inMinutes, type Timekeeper, useSecondsUntil } from '../useCountdown.ts';
import css from './Board.module.css';

interface ClockProps {
  readonly timekeeper: Timekeeper;
  readonly deadline: Deadline;
  readonly showsMinutes?: boolean;
}

export function Clock({ timekeeper, deadline, showsMinutes }: ClockProps): ReactNode {
  const { t } = useTranslation();
  const seconds = useSecondsUntil(timekeeper, deadline.at);

  return (
    <p role="timer" className={css.clock} data-urgent={seconds <= URGENT_SECONDS || undefined}>
      <small>{t(`board.${deadline.kind}`)}</small>
      <strong key={seconds} dir="ltr" className={showsMinutes ? css.minutes : undefined}>
        {showsMinutes ? inMinutes(seconds) : seconds}
      </strong>
    </p>
  );
}
