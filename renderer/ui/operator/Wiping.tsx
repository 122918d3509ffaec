import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Dialog, Heading, Modal } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { closeOperator } from '../../store/kiosk/operator.ts';
import { useSecondsUntil } from '../useCountdown.ts';
import css from './Wiping.module.css';

const WIPING_SECONDS = 30;

/** It covers everything and has no control, so there is nothing that a cloth could press. */
export function Wiping(): ReactNode {
  const { t } = useTranslation();
  const [endsAt] = useState(() => performance.now() + 1000 * WIPING_SECONDS);
  const seconds = useSecondsUntil(performance, endsAt);
  useEffect(() => {
    if (seconds === 0) closeOperator();
  }, [seconds]);
  return (
    <Modal isOpen isKeyboardDismissDisabled>
      <Dialog className={css.wiping}>
        <Sparkles size="5rem" aria-hidden />
        <Heading slot="title">{t('operator.wiping.heading')}</Heading>
        <p>{t('operator.wiping.note')}</p>
        <strong role="timer">{seconds}</strong>
      </Dialog>
    </Modal>
  );
}
