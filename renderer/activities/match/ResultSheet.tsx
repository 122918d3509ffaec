import type { TFunction } from 'i18next';
import { Crown, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Award, Evening } from '../../../engine/match/evening.ts';
import { awardsOf, isOneSided, winsOf } from '../../../engine/match/evening.ts';
import type { Result, Seat } from '../../../engine/match/match.ts';
import { isFamily } from '../../../engine/match/settings.ts';
import { rankingOf, winnersWithStars } from '../../../engine/match/standings.ts';
import { identityOf } from '../../seats/participant.ts';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import { nameOf, Swatch } from '../../widgets/names.tsx';
import { Sheet } from '../../widgets/Sheet.tsx';
import { Stars } from '../../widgets/Stars.tsx';
import { QueueLine } from '../lobby/QueueLine.tsx';
import { headlineOf } from './board/words.ts';
import { DinnerResult } from './dinner/DinnerResult.tsx';
import type { MatchActivity } from './MatchActivity.tsx';
import type { Table } from './matchTable.ts';

interface ResultSheetProps {
  readonly activity: MatchActivity;
  readonly table: Table;
  readonly result: Result;
  /** What can be done next. */
  readonly children: ReactNode;
}

const NO_EVENING = createStore<Evening>(() => []);

export function ResultSheet({ activity, table, result, children }: ResultSheetProps): ReactNode {
  const { t } = useTranslation();
  const { match, participants } = table;
  const { venue, queue } = activity.options;
  const evening = useStore(venue.evening ?? NO_EVENING);
  const winners = winnersWithStars(match, result);
  const onward = (
    <>
      {queue && <QueueLine queue={queue} className={css.remark} />}
      {children}
    </>
  );
  if (result.service)
    return (
      <DinnerResult table={table} service={result.service}>
        {onward}
      </DinnerResult>
    );

  return (
    <Sheet
      heading={headlineOf(t, table, winners)}
      note={
        winners.length < result.winners.length
          ? t('result.noStarsNote')
          : t(`result.reasons.${result.reason as Exclude<Result['reason'], 'dinner'>}`, {
              round: match.roundNumber,
            })
      }
      isAside
    >
      <Standings
        match={match}
        participants={participants}
        seats={rankingOf(match)}
        winners={winners}
        evening={evening}
      />
      {isOneSided(evening) && (
        <Button tone="green" icon={Scale} onPress={() => activity.rematch({ isEven: true })}>
          {t('even.offer')}
        </Button>
      )}
      {onward}
    </Sheet>
  );
}

interface StandingsProps extends Pick<Table, 'match' | 'participants'> {
  /** In the order in which they are listed. */
  readonly seats: readonly Seat[];
  readonly winners?: readonly Seat[];
  /** With this match as its latest. */
  readonly evening?: Evening;
}

export function Standings({
  match,
  participants,
  seats,
  winners,
  evening = [],
}: StandingsProps): ReactNode {
  const { t } = useTranslation();
  const awards = evening.length > 0 && participants.length > 1 ? awardsOf(evening) : [];
  return (
    <ol className={css.standings}>
      {seats.map((seat) => (
        <li key={seat} data-won={winners?.includes(seat) || undefined}>
          <Swatch hem={participants[seat].hem} />
          <span data-award>
            <bdi>{nameOf(t, participants, seat).name}</bdi>
            {awards[seat] && <small>{awardInWords(t, awards[seat])}</small>}
          </span>
          {winners?.includes(seat) && (
            <Crown size="1.2em" strokeWidth={2.6} role="img" aria-label={t('access.winner')} />
          )}
          {evening.length > 1 && (
            <span className={css.wins}>
              {t('evening.wins', { wins: winsOf(evening, identityOf(participants[seat])) })}
            </span>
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

function awardInWords(t: TFunction, award: Award): string {
  return t(`evening.awards.${award.type}`, {
    ...award,
    seconds: 'ms' in award ? Math.round(award.ms / 100) / 10 : 0,
  });
}
