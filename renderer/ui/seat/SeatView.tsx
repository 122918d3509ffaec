import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { roundOf, verdictOf } from '../../../engine/match/match.ts';
import { hasGivenUp } from '../../../engine/match/round.ts';
import type { QuarterTurns } from '../../layout/geometry.ts';
import type { SeatLayout } from '../../layout/seat.ts';
import { FreeHands } from '../../store/freeHands.ts';
import { TakenToken } from '../board/Tokens.tsx';
import { nameOf } from '../names.ts';
import { placedAt, seatStyle } from '../styles.ts';
import { Reserved } from '../widgets/control.tsx';
import { MatOverlay } from './MatOverlay.tsx';
import css from './Seat.module.css';
import { SeatButtons } from './SeatButtons.tsx';
import { SeatHeader } from './SeatHeader.tsx';
import type { SeatProps } from './seatProps.ts';
import { VerdictSlip } from './VerdictSlip.tsx';

export function SeatView({ table, seat, layout }: SeatProps & { layout: SeatLayout }): ReactNode {
  const { t } = useTranslation();
  const { hem, device } = table.guests[seat];
  return (
    <section
      aria-label={nameOf(t, table.guests, seat).name}
      data-shape={layout.shape}
      style={seatStyle(layout, hem)}
    >
      <Reserved to={device}>
        <SeatHeader table={table} seat={seat} rect={layout.header} />
        <MatOverlay table={table} seat={seat} frame={layout.mat} />
        <div className={css.side} style={placedAt(layout.controls)}>
          <Side table={table} seat={seat} turns={layout.mat.facing.turns} />
        </div>
      </Reserved>
    </section>
  );
}

/** The buttons while there is a cloth to fold, and otherwise how the seat stands. */
function Side({ table, seat, turns }: SeatProps & { turns: QuarterTurns }): ReactNode {
  const { t } = useTranslation();
  const { match, session, guests } = table;
  const { phase } = match;
  const round = roundOf(match);
  const verdict = verdictOf(match, seat);
  const place = (round?.serves.findIndex((serve) => serve.seat === seat) ?? -1) + 1;
  const hands = session.handsAt(seat);
  const isPerson = guests[seat].kind === 'person';

  if (verdict || place > 0) {
    return (
      <div className={css.slip} data-outcome={verdict?.outcome}>
        {place > 0 && <TakenToken className={css.token} turns={turns} />}
        {verdict ? (
          <VerdictSlip table={table} verdict={verdict} />
        ) : (
          <h3>{t('seat.place', { count: place, ordinal: true })}</h3>
        )}
      </div>
    );
  }
  if (phase.name === 'over') return null;
  if (hands instanceof FreeHands)
    return isPerson ? <SeatButtons hands={hands} isScored={false} /> : null;
  if (round && hasGivenUp(round, seat)) return <p className={css.status}>{t('seat.gaveUp')}</p>;
  if (isPerson) return <SeatButtons hands={hands} isScored />;
  return <p className={css.status}>{t(hands.mayFold() ? 'seat.botFolding' : 'seat.botWaiting')}</p>;
}
