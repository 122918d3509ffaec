import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { kindOf } from '../../input/device.ts';
import type { Queue } from './queue.ts';

const NAMES_SHOWN = 3;

/** Who gets the next seats. */
export function QueueLine({ queue, className }: { queue: Queue; className?: string }): ReactNode {
  const { t } = useTranslation();
  const waiters = useStore(queue.waiters);
  if (waiters.length === 0) return null;
  const names = waiters
    .slice(0, NAMES_SHOWN)
    .map(({ name, device }) => `\u2068${name || t(`devices.${kindOf(device)}`)}\u2069`);
  const more =
    waiters.length > NAMES_SHOWN ? [t('review.more', { count: waiters.length - NAMES_SHOWN })] : [];
  return (
    <p className={className}>
      {t('lobby.queue.line', { names: [...names, ...more].join(t('access.said.comma')) })}
    </p>
  );
}
