import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import css from './Notice.module.css';
import materials from './widgets/materials.module.css';

export function NoWebGl(): ReactNode {
  const { t } = useTranslation();
  return (
    <main>
      <h1 className={materials.unseen}>{t('title.name')}</h1>
      <div role="alert" className={css.notice}>
        <p>{t('trouble.noWebGl')}</p>
      </div>
    </main>
  );
}
