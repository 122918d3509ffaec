import { ArrowLeft, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pictureOf } from '../../art/dishes.ts';
import { showMenu, startMatch } from '../../store/game.ts';
import { lineupOf } from '../../store/guests.ts';
import { changeSetup, usePreferences } from '../../store/preferences.ts';
import { playable } from '../../store/setups.ts';
import { Button } from '../widgets/Button.tsx';
import { PlayersPanel } from './PlayersPanel.tsx';
import css from './Setup.module.css';
import { VariantsPanel } from './VariantsPanel.tsx';

export function SetupScreen(): ReactNode {
  const { t } = useTranslation();
  const saved = usePreferences((state) => state.preferences.setup);
  // What solo forces is shown and played, but never saved over the player's own choice.
  const setup = playable(saved);
  const people = setup.players.filter(({ kind }) => kind === 'person').length;

  return (
    <section className={css.card}>
      <header>
        <img src={pictureOf('croissant')} alt="" />
        <h1>{t('setup.heading')}</h1>
        <img src={pictureOf('coffee')} alt="" />
      </header>
      <PlayersPanel setup={setup} onChange={changeSetup} />
      <VariantsPanel
        variants={setup.variants}
        isSolo={setup.players.length === 1}
        onChange={(changes) => changeSetup({ variants: { ...saved.variants, ...changes } })}
      />
      <footer>
        <Button icon={ArrowLeft} onPress={() => showMenu('title')}>
          {t('menu.back')}
        </Button>
        {setup.players.length === 1 && <p className={css.note}>{t('setup.soloNote')}</p>}
        {people > 1 && <p className={css.note}>{t('setup.sharedNote')}</p>}
        <Button
          tone="gold"
          icon={Play}
          className={css.start}
          onPress={() => startMatch(lineupOf(setup))}
        >
          {t('setup.start')}
        </Button>
      </footer>
    </section>
  );
}
