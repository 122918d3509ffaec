import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_TILES } from '../../../../engine/cloth/tiles.ts';
import type { Verdict } from '../../../../engine/match/match.ts';
import { isFamily } from '../../../../engine/match/settings.ts';
import { DishList, useDishesInWords } from '../../../widgets/DishPicture.tsx';
import { nameOf } from '../../../widgets/names.tsx';
import { Star } from '../../../widgets/Stars.tsx';
import { useSaying } from '../../../widgets/speech.tsx';
import css from '../../../widgets/table/Seat.module.css';
import { cardOnShow, type Table } from '../matchTable.ts';

interface VerdictProps {
  readonly table: Table;
  readonly verdict: Verdict;
}

/** What the check found at one seat: when it served, what was missing, and what that cost. */
export function VerdictSlip({ table, verdict }: VerdictProps): ReactNode {
  const { t } = useTranslation();
  const { outcome, serveTime, missing } = verdict;
  useSaying(useVerdictInWords(table, verdict));
  const showsMissing = outcome === 'wrong' && missing !== NO_TILES && cardOnShow(table) !== null;
  return (
    <>
      <div className={css.outcome}>
        <h3>{t(`check.outcomes.${outcome}`)}</h3>
        {serveTime !== null && <p>{t('check.serveTime', { seconds: serveTime / 1000 })}</p>}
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
  if (outcome === 'right' || isFamily(match.settings) || isSpared) return null;
  return <small className={css.consequence}>{t('check.savedByWrongServe')}</small>;
}

function useVerdictInWords({ participants, match }: Table, verdict: Verdict): string {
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
