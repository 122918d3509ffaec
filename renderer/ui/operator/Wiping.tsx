import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { closeOperator } from '../../store/kiosk/operator.ts';
import { useSecondsUntil } from '../useCountdown.ts';
import css from './Wiping.module.css';

export const WIPING_SECONDS = 30;

/** It covers everything and has no control, so there is nothing that a cloth could press. */
export function Wiping(): ReactNode {
  const { t } = useTranslation();
  const [endsAt] = useState(() => performance.now() + 1000 * WIPING_SECONDS);
  const seconds = useSecondsUntil(performance, endsAt);
  useEffect(() => {
    if (seconds === 0) closeOperator();
  }, [seconds]);
  return (
    <section className={css.wiping}>
      <Sparkles size="5rem" aria-hidden />
      <h2>{t('operator.wiping.heading')}</h2>
      <p>{t('operator.wiping.note')}</p>
      <strong role="timer">{seconds}</strong>
    </section>
  );
}
