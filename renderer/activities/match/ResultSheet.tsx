import type { TFunction } from 'i18next';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Result } from '../../../engine/match/match.ts';
import { isFamily } from '../../../engine/match/settings.ts';
import type { Participant } from '../../seats/participant.ts';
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
  const lasted = (seat: number): number => match.knockedOut.indexOf(seat);
  const standings = match.players
    .map((player, seat) => ({ ...player, seat, hasWon: result.winners.includes(seat) }))
    .sort(
      (a, b) =>
        Number(b.hasWon) - Number(a.hasWon) || b.stars - a.stars || lasted(b.seat) - lasted(a.seat),
    );

  return (
    <Sheet
      heading={headlineOf(t, participants, result)}
      note={t(`result.reasons.${result.reason}`, { round: match.roundNumber })}
      isAside
    >
      <ol className={css.standings}>
        {standings.map(({ seat, stars, hasWon }) => (
          <li key={seat} data-won={hasWon || undefined}>
            <Swatch hem={participants[seat].hem} />
            <bdi>{nameOf(t, participants, seat).name}</bdi>
            {hasWon && (
              <Crown size="1.2em" strokeWidth={2.6} role="img" aria-label={t('access.winner')} />
            )}
            <Stars
              count={stars}
              outOf={isFamily(match.settings) ? null : participants[seat].stars}
            />
          </li>
        ))}
      </ol>
      {children}
    </Sheet>
  );
}

function headlineOf(
  t: TFunction,
  participants: readonly Participant[],
  { winners }: Result,
): string {
  if (winners.length === 0) return t('result.lost');
  if (winners.length === 1) return t('result.wins', { ...nameOf(t, participants, winners[0]) });
  return t('result.share', { count: winners.length });
}
