import { Eraser, ListX } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { BoardName } from '../../../../engine/formats/records.ts';
import { useApp } from '../../../app/context.ts';
import { localDate } from '../../../platform/clock.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Row } from '../../../widgets/fields.tsx';
import { useOperator } from '../hooks.ts';
import { Confirmation, usePages } from '../Panel.tsx';
import { DAYS_A_PAGE, daysToShow } from './calendar.ts';
import css from './pages.module.css';
import { ScoresDialog } from './ScoresDialog.tsx';

export function PlaysPage(): ReactNode {
  const { t } = useTranslation();
  const operator = useOperator();
  const records = useStore(operator.data.boards);
  const [today, allTime] = [records.today.length, records.allTime.length];
  const clearButton = (board: BoardName, of: 'clearToday' | 'clearAllTime'): ReactNode => {
    const question = (): ReactNode => (
      <Confirmation of={of} onYes={() => operator.data.clearBoard(board)} />
    );
    return (
      <Button
        icon={Eraser}
        isDisabled={records[board].length === 0}
        onPress={() => operator.startTask(question)}
      >
        {t(`operator.plays.${of}`)}
      </Button>
    );
  };

  return (
    <>
      <Chart />
      <Row
        label={t('operator.plays.boards')}
        note={t('operator.plays.boardsNote', { today, allTime })}
      >
        <Button
          icon={ListX}
          isDisabled={today + allTime === 0}
          onPress={() => operator.startTask(ScoresDialog)}
        >
          {t('operator.plays.remove')}
        </Button>
        {clearButton('today', 'clearToday')}
        {clearButton('allTime', 'clearAllTime')}
      </Row>
    </>
  );
}

function Chart(): ReactNode {
  const { t, i18n } = useTranslation();
  const { plays } = useStore(useOperator().data.records);
  const today = useApp().clock.date();
  const { shown, pager } = usePages(daysToShow(Object.keys(plays), today), DAYS_A_PAGE, 'last');
  const days = shown.map((date) => {
    const key = localDate(date);
    return { date, key, ...(plays[key] ?? { matches: 0, players: 0 }) };
  });
  const most = Math.max(1, ...days.map(({ matches }) => matches));
  const dates = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium' });
  const weekdays = new Intl.DateTimeFormat(i18n.language, { weekday: 'short' });

  return (
    <>
      <header className={css.heading}>
        <h3>{dates.formatRange(shown[0], shown[shown.length - 1])}</h3>
        {pager}
      </header>
      <table aria-label={t('operator.plays.chart')} className={css.chart}>
        <tbody>
          <tr>
            <th scope="row">{t('operator.plays.matches')}</th>
            {days.map(({ key, matches }) => (
              <td key={key}>
                {matches}
                <div
                  className={css.bar}
                  style={{ '--share': matches / most } as CSSProperties}
                  data-today={key === localDate(today) || undefined}
                />
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">{t('operator.plays.players')}</th>
            {days.map(({ key, players }) => (
              <td key={key}>{players}</td>
            ))}
          </tr>
          <tr>
            <td />
            {days.map(({ key, date }) => (
              <th key={key} scope="col">
                <small>{weekdays.format(date)}</small> {date.getDate()}
              </th>
            ))}
          </tr>
        </tbody>
      </table>
    </>
  );
}
