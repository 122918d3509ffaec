import type { ReactNode } from 'react';
import type { SeatLayout } from '../../table/layout/seat.ts';
import { placedAt, seatStyle } from '../styles.ts';
import seatCss from './Seat.module.css';
import headerCss from './SeatHeader.module.css';

interface PlainSeatProps {
  readonly layout: SeatLayout;
  readonly hem: number;
  readonly name: string;
  /** A few words under the name. */
  readonly score: string;
  /** It stands where a match has the seat's copy of the order. */
  readonly badge?: ReactNode;
  readonly side: ReactNode;
  /** What lies on the mat. */
  readonly children?: ReactNode;
}

/** A seat that looks like one in a match, and belongs to none. */
export function PlainSeat(props: PlainSeatProps): ReactNode {
  const { layout, hem, name, score, badge, side, children } = props;
  return (
    <section aria-label={name} data-shape={layout.shape} style={seatStyle(layout, hem)}>
      <header className={headerCss.header} style={placedAt(layout.header)}>
        <h2 className={headerCss.name}>
          <bdi>{name}</bdi>
        </h2>
        <p className={headerCss.score}>
          <span>{score}</span>
        </p>
        <div className={headerCss.badge}>{badge}</div>
      </header>
      {children}
      <div className={seatCss.side} style={placedAt(layout.controls)}>
        {side}
      </div>
    </section>
  );
}
