import { CircleHelp, DoorOpen, Maximize, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { platform } from '../../platform/platform.ts';
import { setPaused, setShowsHelp, showMenu } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import css from './dialogs.module.css';

export function PauseDialog(): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet heading={t('pause.heading')}>
      <div className={css.stack}>
        <Button tone="gold" icon={Play} onPress={() => setPaused(false)}>
          {t('pause.resume')}
        </Button>
        <Button icon={CircleHelp} onPress={() => setShowsHelp(true)}>
          {t('menu.help')}
        </Button>
        <Button icon={Maximize} onPress={platform.toggleFullScreen}>
          {t('menu.fullScreen')}
        </Button>
        <Button tone="quiet" icon={DoorOpen} onPress={() => showMenu('title')}>
          {t('pause.leave')}
        </Button>
      </div>
    </Sheet>
  );
}
