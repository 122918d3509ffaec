import {
  ChartColumn,
  Clock,
  Coffee,
  Dices,
  FileCog,
  Lock,
  type LucideIcon,
  Monitor,
  Mouse,
  Power,
  Sparkles,
} from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import {
  closeOperator,
  PAGES,
  type Page,
  showPage,
  startTask,
  startWiping,
  stayUnlocked,
  useOperator,
} from '../../store/kiosk/operator.ts';
import { Button } from '../widgets/Button.tsx';
import { useControl } from '../widgets/control.tsx';
import { useFaults } from './Faults.tsx';
import css from './OperatorMenu.module.css';
import panel from './Panel.module.css';
import { Panel } from './Panel.tsx';
import { CafePage } from './pages/CafePage.tsx';
import { FilePage } from './pages/FilePage.tsx';
import { GamePage } from './pages/GamePage.tsx';
import { HoursPage } from './pages/HoursPage.tsx';
import { MicePage } from './pages/MicePage.tsx';
import { PlaysPage } from './pages/PlaysPage.tsx';
import { ScreenPage } from './pages/ScreenPage.tsx';
import { TaskDialog } from './TaskDialog.tsx';
import { usePresence } from './usePresence.ts';

/** Long enough to fetch a USB stick, and shorter than the main process waits. */
const PATIENCE_MS = 3 * 60_000;

const CONTENTS: Readonly<Record<Page, { icon: LucideIcon; content: ComponentType }>> = {
  cafe: { icon: Coffee, content: CafePage },
  game: { icon: Dices, content: GamePage },
  screen: { icon: Monitor, content: ScreenPage },
  hours: { icon: Clock, content: HoursPage },
  mice: { icon: Mouse, content: MicePage },
  plays: { icon: ChartColumn, content: PlaysPage },
  file: { icon: FileCog, content: FilePage },
};

export function OperatorMenu(): ReactNode {
  const { t } = useTranslation();
  const { page, task } = useOperator();
  usePresence(PATIENCE_MS, closeOperator, stayUnlocked);
  if (task) return <TaskDialog task={task} />;

  const Content = CONTENTS[page].content;
  const buttons = (
    <>
      <Button icon={Power} onPress={() => startTask('quit')}>
        {t('menu.quit')}
      </Button>
      <Button icon={Sparkles} className={panel.apart} onPress={startWiping}>
        {t('operator.wiping.start')}
      </Button>
      <Button tone="green" icon={Lock} onPress={closeOperator}>
        {t('operator.close')}
      </Button>
    </>
  );
  return (
    <Panel heading={t('operator.heading')} onBack={closeOperator} buttons={buttons}>
      <div className={css.menu}>
        <nav className={css.tabs}>
          {PAGES.map((each) => (
            <Tab key={each} page={each} isOpen={each === page} />
          ))}
        </nav>
        <section aria-label={t(`operator.pages.${page}`)}>
          <Content />
        </section>
      </div>
    </Panel>
  );
}

function Tab({ page, isOpen }: { page: Page; isOpen: boolean }): ReactNode {
  const { t } = useTranslation();
  const faults = useFaults().length;
  const Icon = CONTENTS[page].icon;
  return (
    <ToggleButton
      {...useControl({ onPress: () => showPage(page) })}
      isSelected={isOpen}
      data-main={isOpen || undefined}
    >
      <Icon size="1.2em" strokeWidth={2.4} aria-hidden />
      {t(`operator.pages.${page}`)}
      {page === 'file' && faults > 0 && <b>{faults}</b>}
    </ToggleButton>
  );
}
