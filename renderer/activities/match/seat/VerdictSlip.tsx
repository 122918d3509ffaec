import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_TILES } from '../../../../engine/cloth/tiles.ts';
import type { Match } from '../../../../engine/match/match.ts';
import { isWarmUp, type Verdict, verdictOf } from '../../../../engine/match/match.ts';
import { isFamily } from '../../../../engine/match/settings.ts';
import { DishList, useDishesInWords } from '../../../widgets/DishPicture.tsx';
import { nameOf } from '../../../widgets/names.tsx';
import { Star } from '../../../widgets/Stars.tsx';
import { useSaying } from '../../../widgets/speech.tsx';
import css from '../../../widgets/table/Seat.module.css';
import { cardOnShow, type SeatTable } from '../matchTable.ts';
import { digitsToTell } from './digitsToTell.ts';

interface VerdictProps {
  readonly table: SeatTable;
  readonly verdict: Verdict;
}

/** What the check found at one seat: when it served, what was missing, and what that cost. */
export function VerdictSlip({ table, verdict }: VerdictProps): ReactNode {
  const { t } = useTranslation();
  const { seat, outcome, serveTime, missing } = verdict;
  useSaying(useVerdictInWords(table, verdict));
  const showsMissing =
    outcome === 'wrong' && missing !== NO_TILES && cardOnShow(table, seat) !== null;
  return (
    <>
      <div className={css.outcome}>
        <h3>{t(`check.outcomes.${outcome}`)}</h3>
        {serveTime !== null && <p>{serveTimeInWords(t, table.match, serveTime)}</p>}
      </div>
      {showsMissing && (
        <div>
          <small>{t('check.missing')}</small>
          <DishList
            tiles={missing}
            menu={table.match.menu}
            label={t('check.missing')}
            className={css.missing}
          />
        </div>
      )}
      <Consequence table={table} verdict={verdict} />
    </>
  );
}

/** In tenths of a second, unless another serve would then look the same. */
function serveTimeInWords(t: TFunction, match: Match, ms: number): string {
  const times = match.players.flatMap((_, seat) => verdictOf(match, seat)?.serveTime ?? []);
  const digits = digitsToTell(ms, times);
  return t('check.serveTime', {
    seconds: ms / 1000,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

function Consequence({
  table: { match },
  verdict: { outcome, starChange },
}: VerdictProps): ReactNode {
  const { t } = useTranslation();
  if (starChange !== 0) {
    return (
      <p className={css.consequence}>
        <strong>
          {t('check.starChange', { change: starChange })} <Star />
        </strong>
        <small>
          {outcome === 'right'
            ? t('check.earned', { count: starChange })
            : t(`check.lost.${outcome}`)}
        </small>
      </p>
    );
  }
  const isSpared = match.phase.name === 'check' && match.phase.check.spared;
  if (outcome === 'right' || isFamily(match.settings) || isSpared || isWarmUp(match)) return null;
  return <small className={css.consequence}>{t('check.savedByWrongServe')}</small>;
}

function useVerdictInWords({ participants, match }: SeatTable, verdict: Verdict): string {
  const { t } = useTranslation();
  const dishesInWords = useDishesInWords();
  const { seat, outcome, starChange } = verdict;
  const faults = (['extra', 'missing'] as const)
    .filter((fault) => outcome === 'wrong' && verdict[fault] !== NO_TILES)
    .map((fault) =>
      t(`access.said.${fault}`, { dishes: dishesInWords(verdict[fault], match.menu) }),
    );
  const stars = t(starChange > 0 ? 'access.said.earned' : 'access.said.lost', {
    count: Math.abs(starChange),
  });
  const sentences = [
    t(`access.said.outcomes.${outcome}`),
    ...faults,
    ...(starChange ? [stars] : []),
  ];
  const { name } = nameOf(t, participants, seat);
  return t('access.said.named', { name, words: sentences.join(' ') });
}
