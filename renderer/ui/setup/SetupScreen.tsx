import { ArrowLeft, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Setup } from '../../../engine/formats/preferences.ts';
import { showMenu, startMatch } from '../../store/game.ts';
import { changePreferences, usePreferences } from '../../store/preferences.ts';
import { playable } from '../../store/setups.ts';
import { Button } from '../widgets/Button.tsx';
import { PlayersPanel } from './PlayersPanel.tsx';
import css from './Setup.module.css';
import { VariantsPanel } from './VariantsPanel.tsx';

export function SetupScreen(): ReactNode {
  const { t } = useTranslation();
  const setup = playable(usePreferences((state) => state.preferences.setup));
  const change = (changes: Partial<Setup>): void =>
    changePreferences({ setup: { ...setup, ...changes } });

  return (
    <section className={css.card}>
      <h1>{t('setup.heading')}</h1>
      <PlayersPanel setup={setup} onChange={change} />
      <VariantsPanel
        variants={setup.variants}
        isSolo={setup.players.length === 1}
        onChange={(changes) => change({ variants: { ...setup.variants, ...changes } })}
      />
      <footer>
        <Button icon={ArrowLeft} onPress={() => showMenu('title')}>
          {t('menu.back')}
        </Button>
        <Button tone="gold" icon={Play} className={css.start} onPress={() => startMatch(setup)}>
          {t('setup.start')}
        </Button>
      </footer>
    </section>
  );
}
