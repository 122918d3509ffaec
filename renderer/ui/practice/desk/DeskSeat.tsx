import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatLayout } from '../../../layout/seat.ts';
import type { Desk } from '../../../store/practice/desk.ts';
import { learner } from '../../../store/practice/practice.ts';
import { nameOf } from '../../names.ts';
import { DeskButtons } from './DeskButtons.tsx';
import { DeskMat } from './DeskMat.tsx';
import { PlainSeat } from './PlainSeat.tsx';
import { useHint } from './useHint.ts';

interface DeskSeatProps {
  readonly desk: Desk;
  readonly layout: SeatLayout;
  readonly badge?: ReactNode;
  /** A small button beside the usual ones. */
  readonly tool?: ReactNode;
  /** It takes the buttons' place once the order is filled. */
  readonly reward?: ReactNode;
  /** What lies on the mat. */
  readonly children?: ReactNode;
}

export function DeskSeat({
  desk,
  layout,
  badge,
  tool,
  reward,
  children,
}: DeskSeatProps): ReactNode {
  const { t } = useTranslation();
  const hint = useHint(desk);
  const guest = learner();
  const buttons = (
    <DeskButtons desk={desk} hint={hint}>
      {tool}
    </DeskButtons>
  );
  return (
    <PlainSeat
      layout={layout}
      hem={guest.hem}
      name={nameOf(t, [guest], 0).name}
      score={t('seat.folds', { count: desk.hand.getState().folds })}
      badge={badge}
      side={desk.state === 'filled' ? reward : buttons}
    >
      <DeskMat desk={desk} hint={hint} frame={layout.mat}>
        {children}
      </DeskMat>
    </PlainSeat>
  );
}
