import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Result } from '../../../engine/match/match.ts';
import { showMenu, startMatch, type Table } from '../../store/game.ts';
import { leaveMatch } from '../../store/lobby.ts';
import { Button } from '../widgets/Button.tsx';
import css from './dialogs.module.css';
import { ResultSheet } from './ResultSheet.tsx';

export function ResultDialog({ table, result }: { table: Table; result: Result }): ReactNode {
  const { t } = useTranslation();
  const { session, guests } = table;
  return (
    <ResultSheet table={table} result={result}>
      <div className={css.afterMatch}>
        <Button
          tone="gold"
          icon={RotateCcw}
          onPress={() => startMatch(session.lineup, { isRematch: true })}
        >
          {t(guests.length === 1 ? 'result.again' : 'result.rematch')}
        </Button>
        <Button onPress={() => showMenu('title')}>{t('result.title')}</Button>
        <Button onPress={() => leaveMatch('setup')}>{t('title.setUp')}</Button>
      </div>
    </ResultSheet>
  );
}
