import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useApp } from '../../app/context.ts';
import { placedAt, seatStyle } from '../../widgets/styles.ts';
import css from './IdleWarning.module.css';
import type { Warnings } from './idleTimer.ts';

/** It pauses nothing, and any sign of life makes it go. That press reaches no button under it. */
export function IdleWarning({ warnings }: { warnings: Warnings }): ReactNode {
  const { t } = useTranslation();
  const seconds = warnings.kiosk;
  if (seconds === null) return <SeatWarnings warnings={warnings.seats} />;
  // It lies over any dialog, and the attribute keeps React Aria from hiding it.
  return createPortal(
    <div className={css.veil} data-react-aria-top-layer>
      <div role="alert" className={css.slate}>
        <h2>{t('kiosk.idle.heading')}</h2>
        <strong aria-hidden>{seconds}</strong>
        <p>{t('kiosk.idle.kiosk')}</p>
      </div>
    </div>,
    document.body,
  );
}

function SeatWarnings({ warnings }: { warnings: Warnings['seats'] }): ReactNode {
  const { t } = useTranslation();

  const { layout, mats } = useStore(useApp().view);
  return mats.map(({ cloth }, seat) => {
    const seconds = cloth && warnings[cloth.hem];
    if (!layout || !cloth || !seconds) return null;
    const { hem } = cloth;
    return (
      <div key={hem} style={seatStyle(layout.seats[seat], hem)}>
        <div className={css.onMat} style={placedAt(layout.seats[seat].mat.rect)}>
          <p role="alert">{t('kiosk.idle.seat', { count: seconds })}</p>
        </div>
      </div>
    );
  });
}
