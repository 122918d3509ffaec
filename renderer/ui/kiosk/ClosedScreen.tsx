import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LanguageStrip } from '../language/LanguageStrip.tsx';
import css from './ClosedScreen.module.css';

/** Dark and still, for a display that does not go to sleep. */
export function ClosedScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={css.closed}>
      <h1>{t('kiosk.closed')}</h1>
      <p>{t('kiosk.invitation')}</p>
      <LanguageStrip className={css.languages} />
    </div>
  );
}
