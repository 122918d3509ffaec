import type { TFunction } from 'i18next';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Result } from '../../../engine/match/match.ts';
import { isFamily } from '../../../engine/match/settings.ts';
import type { Table } from '../../store/game.ts';
import type { Guest } from '../../store/guests.ts';
import { nameOf } from '../names.ts';
import { Sheet } from '../widgets/Sheet.tsx';
import { Stars } from '../widgets/Stars.tsx';
import { Swatch } from '../widgets/Swatch.tsx';
import css from './dialogs.module.css';

interface ResultSheetProps {
  readonly table: Table;
  readonly result: Result;
  /** What can be done next. */
  readonly children: ReactNode;
}

export function ResultSheet({ table, result, children }: ResultSheetProps): ReactNode {
  const { t } = useTranslation();
  const { match, guests } = table;
  const lasted = (seat: number): number => match.knockedOut.indexOf(seat);
  const standings = match.players
    .map((player, seat) => ({ ...player, seat, hasWon: result.winners.includes(seat) }))
    .sort(
      (a, b) =>
        Number(b.hasWon) - Number(a.hasWon) || b.stars - a.stars || lasted(b.seat) - lasted(a.seat),
    );

  return (
    <Sheet
      heading={headlineOf(t, guests, result)}
      note={t(`result.reasons.${result.reason}`, { round: match.roundNumber })}
      isAside
    >
      <ol className={css.standings}>
        {standings.map(({ seat, stars, hasWon }) => (
          <li key={seat} data-won={hasWon || undefined}>
            <Swatch hem={guests[seat].hem} />
            <bdi>{nameOf(t, guests, seat).name}</bdi>
            {hasWon && (
              <Crown size="1.2em" strokeWidth={2.6} role="img" aria-label={t('access.winner')} />
            )}
            <Stars count={stars} outOf={isFamily(match.settings) ? null : guests[seat].stars} />
          </li>
        ))}
      </ol>
      {children}
    </Sheet>
  );
}

function headlineOf(t: TFunction, guests: readonly Guest[], { winners }: Result): string {
  if (winners.length === 0) return t('result.lost');
  if (winners.length === 1) return t('result.wins', { ...nameOf(t, guests, winners[0]) });
  return t('result.share', { count: winners.length });
}
