import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import css from './Notice.module.css';

export function NoWebGl(): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="alert" className={css.notice}>
      <p>{t('trouble.noWebGl')}</p>
    </div>
  );
}
