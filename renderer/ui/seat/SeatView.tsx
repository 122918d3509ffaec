import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { roundOf } from '../../../engine/match/match.ts';
import { hasGivenUp } from '../../../engine/match/round.ts';
import type { SeatLayout } from '../../layout/seat.ts';
import { TakenToken } from '../board/Tokens.tsx';
import { nameOf } from '../names.ts';
import { hemOf, placedAt } from '../styles.ts';
import { MatOverlay } from './MatOverlay.tsx';
import css from './Seat.module.css';
import { SeatButtons } from './SeatButtons.tsx';
import { SeatHeader } from './SeatHeader.tsx';
import type { SeatProps } from './seatProps.ts';
import { VerdictSlip } from './VerdictSlip.tsx';

export function SeatView({ table, seat, layout }: SeatProps & { layout: SeatLayout }): ReactNode {
  const { t } = useTranslation();
  const { name } = nameOf(t, table.session.setup.players, seat);
  return (
    <section
      aria-label={name}
      data-shape={layout.shape}
      style={{ ...hemOf(seat), fontSize: layout.em }}
    >
      <SeatHeader table={table} seat={seat} rect={layout.header} />
      <MatOverlay table={table} seat={seat} frame={layout.mat} />
      <div className={css.side} style={placedAt(layout.controls)}>
        <Side table={table} seat={seat} />
      </div>
    </section>
  );
}

/** The buttons while there is a cloth to fold, and otherwise how the seat stands. */
function Side({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { match, session } = table;
  const { phase } = match;
  const round = roundOf(match);
  const verdict = phase.name === 'check' && phase.check.verdicts.find((one) => one.seat === seat);
  const place = (round?.serves.findIndex((serve) => serve.seat === seat) ?? -1) + 1;
  const hands = session.hands[seat];

  if (verdict || place > 0) {
    return (
      <div className={css.slip} data-outcome={verdict ? verdict.outcome : undefined}>
        {place > 0 && <TakenToken className={css.token} />}
        {verdict ? (
          <VerdictSlip table={table} verdict={verdict} />
        ) : (
          <h3>{t('seat.place', { count: place, ordinal: true })}</h3>
        )}
      </div>
    );
  }
  if (match.players[seat].out || phase.name === 'over') return null;
  if (round && hasGivenUp(round, seat)) return <p className={css.status}>{t('seat.gaveUp')}</p>;
  if (hands) return <SeatButtons hands={hands} hand={match.players[seat].hand} />;
  return (
    <p className={css.status}>
      {t(phase.name === 'folding' ? 'seat.botFolding' : 'seat.botWaiting')}
    </p>
  );
}
