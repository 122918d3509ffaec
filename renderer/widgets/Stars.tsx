import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import star from '../../assets/icons/star.svg';
import socket from '../../assets/icons/star-socket.svg';
import { range } from './range.ts';
import css from './Stars.module.css';

interface StarsProps {
  readonly count: number;
  /** How many there were to lose, or null to give only their number. */
  readonly outOf: number | null;
}

/** A star that is lost leaves a hollow. */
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
  return <img src={isLost ? socket : star} alt="" className={css.star} />;
}
