import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import cloche from '../../../assets/icons/cloche.svg';
import steam from '../../../assets/icons/steam.svg';
import css from './Cloche.module.css';

/** It drops on a mat. It is one size for every cloth, so that it gives nothing away. */
export function Cloche(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={css.dropped}>
      <img src={cloche} alt={t('seat.covered')} className={css.dome} />
    </div>
  );
}

/** It leaves the mat, with a breath of steam. */
export function LiftedCloche(): ReactNode {
  return (
    <div className={css.lifted}>
      <img src={steam} alt="" className={css.steam} />
      <img src={cloche} alt="" className={css.dome} />
    </div>
  );
}
