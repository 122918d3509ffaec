import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import star from '../../../assets/icons/star.svg';
import { STARS } from '../../../engine/match/match.ts';
import { range } from '../range.ts';
import css from './Stars.module.css';

/** Stars that can be lost leave their outline behind. Stars that are earned are counted. */
export function Stars({ count, areEarned }: { count: number; areEarned: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <span role="img" aria-label={t('seat.stars', { count })} className={css.stars}>
      {areEarned ? (
        <>
          <Star /> {count}
        </>
      ) : (
        range(1, STARS).map((number) => <Star key={number} isLost={number > count} />)
      )}
    </span>
  );
}

export function Star({ isLost = false }: { isLost?: boolean }): ReactNode {
  return <img src={star} alt="" className={isLost ? css.lost : css.star} />;
}
