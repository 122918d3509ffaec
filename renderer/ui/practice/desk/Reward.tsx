import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import seatCss from '../../seat/Seat.module.css';
import css from './Desk.module.css';

interface RewardProps {
  /** Written on the slip, under the verdict. */
  readonly remarks?: ReactNode;
  /** The buttons that lead on. */
  readonly children: ReactNode;
}

/** The slip of a right serve. */
export function Reward({ remarks, children }: RewardProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={css.reward}>
      <div role="alert" className={seatCss.slip} data-outcome="right">
        <h3>{t('check.outcomes.right')}</h3>
        {remarks}
      </div>
      <div className={css.onward}>{children}</div>
    </div>
  );
}
