import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog } from '../../store/game.ts';
import { changeSetup, usePreferences } from '../../store/preferences.ts';
import { BotGradeRow } from '../setup/BotGradeRow.tsx';
import { VariantsPanel } from '../setup/VariantsPanel.tsx';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import css from './Lobby.module.css';

export function RulesDialog(): ReactNode {
  const { t } = useTranslation();
  const { variants, botGrade } = usePreferences((state) => state.preferences.setup);
  return (
    <Sheet heading={t('lobby.rules')}>
      <div className={css.rules}>
        <VariantsPanel
          variants={variants}
          isSolo={false}
          onChange={(changes) => changeSetup({ variants: { ...variants, ...changes } })}
        />
        <BotGradeRow grade={botGrade} />
      </div>
      <Button tone="gold" onPress={closeDialog}>
        {t('lobby.done')}
      </Button>
    </Sheet>
  );
}
