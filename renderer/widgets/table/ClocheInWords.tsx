import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import materials from '../materials.module.css';

/** For those who cannot see the one on the table. */
export function ClocheInWords(): ReactNode {
  const { t } = useTranslation();
  return <span role="img" aria-label={t('seat.covered')} className={materials.unseen} />;
}
