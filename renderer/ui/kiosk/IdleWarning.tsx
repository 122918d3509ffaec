import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useWarnings } from '../../store/kiosk/idle.ts';
import { useSpread } from '../../store/spread.ts';
import { placedAt, seatStyle } from '../styles.ts';
import css from './IdleWarning.module.css';

/** It pauses nothing, and any sign of life makes it go. That press reaches no button under it. */
export function IdleWarning(): ReactNode {
  const { t } = useTranslation();
  const seconds = useWarnings((warnings) => warnings.kiosk);
  if (seconds === null) return <SeatWarnings />;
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

function SeatWarnings(): ReactNode {
  const { t } = useTranslation();
  const warnings = useWarnings(({ seats }) => seats);
  const { layout, mats } = useSpread();
  return mats.map(({ cloth }, seat) => {
    const seconds = cloth && warnings[cloth.guest.hem];
    if (!layout || !cloth || !seconds) return null;
    const { hem } = cloth.guest;
    return (
      <div key={hem} style={seatStyle(layout.seats[seat], hem)}>
        <div className={css.onMat} style={placedAt(layout.seats[seat].mat.rect)}>
          <p role="alert">{t('kiosk.idle.seat', { count: seconds })}</p>
        </div>
      </div>
    );
  });
}
