import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePicture } from '../store/picture.ts';
import css from './Notice.module.css';

export function LostPicture(): ReactNode {
  const { t } = useTranslation();
  const isLost = usePicture((picture) => picture.isLost);
  if (!isLost) return null;
  return (
    <div role="alert" className={css.notice}>
      <p>{t('trouble.pictureLost')}</p>
    </div>
  );
}
