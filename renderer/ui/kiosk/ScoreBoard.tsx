import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BOARD_PLACES, type BoardName } from '../../../engine/formats/records.ts';
import { useRecords } from '../../store/kiosk/records.ts';
import { range } from '../range.ts';
import css from './ScoreBoard.module.css';

export function ScoreBoard({ name }: { name: BoardName }): ReactNode {
  const { t } = useTranslation();
  const entries = useRecords((records) => records[name]);
  return (
    <section aria-label={t(`kiosk.boards.${name}`)} className={css.board}>
      <h2>{t(`kiosk.boards.${name}`)}</h2>
      <ol>
        {range(1, BOARD_PLACES).map((place) => {
          const entry = entries.at(place - 1);
          return (
            <li key={place} aria-hidden={!entry}>
              <small>{place}</small>
              {entry && <bdi>{entry.initials}</bdi>}
              {entry && <span>{t('kiosk.number', { number: entry.points })}</span>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
