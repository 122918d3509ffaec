import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Result, Seat } from '../../../engine/match/match.ts';
import { startMatch, type Table } from '../../store/game.ts';
import { useRecords } from '../../store/kiosk/records.ts';
import { scoresOf, signBoards, useScores } from '../../store/kiosk/scores.ts';
import { endVisit } from '../../store/kiosk/visit.ts';
import { leaveMatch } from '../../store/lobby.ts';
import { ResultSheet } from '../dialogs/ResultSheet.tsx';
import { nameOf } from '../names.ts';
import { Button } from '../widgets/Button.tsx';
import { Swatch } from '../widgets/Swatch.tsx';
import { InitialsDialog } from './InitialsDialog.tsx';
import css from './KioskResult.module.css';

/** The result, with each visitor's score and the offer to put it on the boards. */
export function KioskResult({ table, result }: { table: Table; result: Result }): ReactNode {
  const { t } = useTranslation();
  const { guests, session } = table;
  const tabs = useScores((scores) => scores.tabs);
  const records = useRecords();
  const [signer, setSigner] = useState<Seat | null>(null);
  const scores = scoresOf(tabs, records);

  const signing = scores.find(({ seat }) => seat === signer);
  if (signing) {
    const { seat, score, today, allTime } = signing;
    return (
      <InitialsDialog
        heading={t('kiosk.initials.heading', { name: nameOf(t, guests, seat).name })}
        note={t(allTime ? 'kiosk.initials.allTime' : 'kiosk.initials.today', {
          points: score,
          place: allTime ?? today,
        })}
        onCancel={() => setSigner(null)}
        onSign={(initials) => {
          signBoards(seat, initials);
          setSigner(null);
        }}
      />
    );
  }

  return (
    <ResultSheet table={table} result={result}>
      {scores.length > 0 && (
        <ul className={css.scores}>
          {scores.map(({ seat, score, initials, maySign }) => (
            <li key={seat} aria-label={nameOf(t, guests, seat).name}>
              <p>
                <Swatch hem={guests[seat].hem} />
                {t('kiosk.points', { count: score })}
              </p>
              {initials !== null && <strong>{initials}</strong>}
              {maySign && (
                <Button tone="gold" onPress={() => setSigner(seat)}>
                  {t('kiosk.sign')}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      <div className={css.after}>
        <Button
          tone={scores.some(({ maySign }) => maySign) ? 'plain' : 'gold'}
          icon={RotateCcw}
          onPress={() => startMatch(session.lineup, { isRematch: true })}
        >
          {t(guests.length === 1 ? 'result.again' : 'result.rematch')}
        </Button>
        <Button onPress={() => leaveMatch('title')}>{t('kiosk.change')}</Button>
        <Button tone="quiet" onPress={endVisit}>
          {t('kiosk.goodbye')}
        </Button>
      </div>
    </ResultSheet>
  );
}
