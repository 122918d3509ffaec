import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_TILES } from '../../../engine/cloth/tiles.ts';
import type { Verdict } from '../../../engine/match/match.ts';
import { isFamily } from '../../../engine/match/settings.ts';
import { cardOnShow, type Table } from '../../store/game.ts';
import { useSaying } from '../comfort/useSaying.ts';
import { verdictInWords } from '../comfort/words.ts';
import { nameOf } from '../names.ts';
import { DishList } from '../widgets/DishPicture.tsx';
import { Star } from '../widgets/Stars.tsx';
import css from './Seat.module.css';

interface VerdictProps {
  readonly table: Table;
  readonly verdict: Verdict;
}

/** What the check found at one seat: when it served, what was missing, and what that cost. */
export function VerdictSlip({ table, verdict }: VerdictProps): ReactNode {
  const { t } = useTranslation();
  const { outcome, serveTime, missing } = verdict;
  const { name } = nameOf(t, table.guests, verdict.seat);
  useSaying(verdictInWords(t, name, verdict, table.match.menu));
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
