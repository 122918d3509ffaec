import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import star from '../../assets/icons/star.svg';
import socket from '../../assets/icons/star-socket.svg';
import { range } from './range.ts';
import css from './Stars.module.css';

interface StarsProps {
  readonly count: number;
  /** How many there were to lose, or null where stars are earned. */
  readonly outOf: number | null;
}

/** A star that is lost falls, and leaves a hollow. Stars that are earned are counted. */
export function Stars({ count, outOf }: StarsProps): ReactNode {
  const { t } = useTranslation();
  // What happened before they came in sight is not played again.
  const [firstCount] = useState(count);
  return (
    <span role="img" aria-label={t('seat.stars', { count })} className={css.stars}>
      {outOf === null ? (
        <>
          <span key={count} className={count > firstCount ? css.earned : undefined}>
            <Star />
          </span>{' '}
          {count}
        </>
      ) : (
        range(1, outOf).map((number) => (
          <span key={number} className={css.place}>
            <Star isLost={number > count} />
            {number > count && number <= firstCount && (
              <img src={star} alt="" className={css.falling} />
            )}
          </span>
        ))
      )}
    </span>
  );
}

export function Star({ isLost = false }: { isLost?: boolean }): ReactNode {
  return <img src={isLost ? socket : star} alt="" className={css.star} />;
}
