import type { TFunction } from 'i18next';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Result, Seat } from '../../../engine/match/match.ts';
import { isFamily } from '../../../engine/match/settings.ts';
import { winnersWithStars } from '../../../engine/match/standings.ts';
import css from '../../widgets/dialogs.module.css';
import { nameOf, Swatch } from '../../widgets/names.tsx';
import { Sheet } from '../../widgets/Sheet.tsx';
import { Stars } from '../../widgets/Stars.tsx';
import type { Table } from './matchTable.ts';

interface ResultSheetProps {
  readonly table: Table;
  readonly result: Result;
  /** What can be done next. */
  readonly children: ReactNode;
}

export function ResultSheet({ table, result, children }: ResultSheetProps): ReactNode {
  const { t } = useTranslation();
  const { match, participants } = table;
  const winners = winnersWithStars(match, result);
  const lasted = (seat: number): number => match.knockedOut.indexOf(seat);
  const hasWon = (seat: Seat): number => Number(winners.includes(seat));
  const starsOf = (seat: Seat): number => match.players[seat].stars;
  const ranking = [...participants.keys()].sort(
    (a, b) => hasWon(b) - hasWon(a) || starsOf(b) - starsOf(a) || lasted(b) - lasted(a),
  );

  return (
    <Sheet
      heading={headlineOf(t, table, winners)}
      note={
        winners.length < result.winners.length
          ? t('result.noStarsNote')
          : t(`result.reasons.${result.reason}`, { round: match.roundNumber })
      }
      isAside
    >
      <Standings match={match} participants={participants} seats={ranking} winners={winners} />
      {children}
    </Sheet>
  );
}

function headlineOf(
  t: TFunction,
  { match, participants }: Table,
  winners: readonly Seat[],
): string {
  if (winners.length === 0) return t(isFamily(match.settings) ? 'result.noStars' : 'result.lost');
  if (winners.length === 1) return t('result.wins', { ...nameOf(t, participants, winners[0]) });
  return t('result.share', { count: winners.length });
}

interface StandingsProps extends Pick<Table, 'match' | 'participants'> {
  /** In the order in which they are listed. */
  readonly seats: readonly Seat[];
  readonly winners?: readonly Seat[];
}

export function Standings({ match, participants, seats, winners }: StandingsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ol className={css.standings}>
      {seats.map((seat) => (
        <li key={seat} data-won={winners?.includes(seat) || undefined}>
          <Swatch hem={participants[seat].hem} />
          <bdi>{nameOf(t, participants, seat).name}</bdi>
          {winners?.includes(seat) && (
            <Crown size="1.2em" strokeWidth={2.6} role="img" aria-label={t('access.winner')} />
          )}
          <Stars
            count={match.players[seat].stars}
            outOf={isFamily(match.settings) ? null : participants[seat].stars}
          />
        </li>
      ))}
    </ol>
  );
}
