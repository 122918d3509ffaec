import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Entry } from '../../../../engine/formats/records.ts';
import { BOARD_NAMES } from '../../../../engine/formats/records.ts';
import { Button } from '../../../widgets/Button.tsx';
import { useOperator } from '../hooks.ts';
import { Confirmation, Panel } from '../Panel.tsx';
import css from './ScoresDialog.module.css';

/** Both boards, from which the operator takes a single score: rude initials, say. */
export function ScoresDialog(): ReactNode {
  const { t } = useTranslation();
  const { data, endTask } = useOperator();
  const boards = useStore(data.boards);
  const [chosen, choose] = useState<Entry | null>(null);
  if (chosen)
    return (
      <Confirmation of="remove" subject={chosen.initials} onYes={() => data.removeScore(chosen)} />
    );
  return (
    <Panel
      heading={t('operator.plays.remove')}
      onBack={endTask}
      buttons={
        <Button isMain onPress={endTask}>
          {t('operator.cancel')}
        </Button>
      }
    >
      <div className={css.boards}>
        {BOARD_NAMES.map((name) => (
          <section key={name} aria-label={t(`kiosk.boards.${name}`)}>
            <h3>{t(`kiosk.boards.${name}`)}</h3>
            {[...boards[name].entries()].map(([place, entry]) => (
              <Button key={place} icon={Trash2} onPress={() => choose(entry)}>
                <bdi>{entry.initials}</bdi>{' '}
                <span>{t('kiosk.number', { number: entry.points })}</span>
              </Button>
            ))}
          </section>
        ))}
      </div>
    </Panel>
  );
}
