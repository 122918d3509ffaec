import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import star from '../../../assets/icons/star.svg';
import { range } from '../range.ts';
import css from './Stars.module.css';

interface StarsProps {
  readonly count: number;
  /** How many there were to lose, or null where stars are earned. */
  readonly outOf: number | null;
}

/** Stars that are lost leave their outline behind. Stars that are earned are counted. */
export function Stars({ count, outOf }: StarsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <span role="img" aria-label={t('seat.stars', { count })} className={css.stars}>
      {outOf === null ? (
        <>
          <Star /> {count}
        </>
      ) : (
        range(1, outOf).map((number) => <Star key={number} isLost={number > count} />)
      )}
    </span>
  );
}

export function Star({ isLost = false }: { isLost?: boolean }): ReactNode {
  return <img src={star} alt="" className={isLost ? css.lost : css.star} />;
}
