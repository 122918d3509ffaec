import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { usePicture } from '../store/picture.ts';
import css from './Notice.module.css';

export function LostPicture(): ReactNode {
  const { t } = useTranslation();
  const isLost = usePicture((picture) => picture.isLost);
  if (!isLost) return null;
  // It lies over the pause menu, and the attribute keeps React Aria from hiding it.
  return createPortal(
    <div role="alert" className={css.notice} data-react-aria-top-layer>
      <p>{t('trouble.pictureLost')}</p>
    </div>,
    document.body,
  );
}
