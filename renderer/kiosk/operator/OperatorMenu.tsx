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
  Trophy,
} from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { newTournament } from '../../../engine/tournament/tournament.ts';
import { MiceTable, useMiceNote } from '../../activities/lobby/MiceTable.tsx';
import { OrganiserDialog } from '../../activities/tournament/OrganiserDialog.tsx';
import { useApp } from '../../app/context.ts';
import { useDialogOpener } from '../../app/dialogs/dialog.tsx';
import type { Press } from '../../input/controls.ts';
import { Button } from '../../widgets/Button.tsx';
import { useControl } from '../../widgets/control.tsx';
import { useIdleTimeout, useOperator } from './hooks.ts';
import css from './OperatorMenu.module.css';
import panel from './Panel.module.css';
import { Confirmation, Panel } from './Panel.tsx';
import { CafePage } from './pages/CafePage.tsx';
import { HoursPage } from './pages/HoursPage.tsx';
import { PlaysPage } from './pages/PlaysPage.tsx';
import pagesCss from './pages/pages.module.css';
import { FilePage, GamePage, ScreenPage } from './pages/settingsPages.tsx';

/** Long enough to fetch a USB stick, and shorter than the main process waits. */
const IDLE_TIMEOUT_MS = 3 * 60_000;

const PAGES = ['cafe', 'game', 'tournament', 'screen', 'hours', 'mice', 'plays', 'file'] as const;

export type Page = (typeof PAGES)[number];

const CONTENTS: Readonly<Record<Page, { icon: LucideIcon; content: ComponentType }>> = {
  cafe: { icon: Coffee, content: CafePage },
  game: { icon: Dices, content: GamePage },
  tournament: { icon: Trophy, content: TournamentPage },
  screen: { icon: Monitor, content: ScreenPage },
  hours: { icon: Clock, content: HoursPage },
  mice: { icon: Mouse, content: MicePage },
  plays: { icon: ChartColumn, content: PlaysPage },
  file: { icon: FileCog, content: FilePage },
};

export function OperatorMenu(): ReactNode {
  const { t } = useTranslation();
  const operator = useOperator();
  const { page } = useStore(operator.state);
  useIdleTimeout(IDLE_TIMEOUT_MS, operator.close, operator.stayUnlocked);

  const Content = CONTENTS[page].content;
  const buttons = (
    <>
      <Button icon={Power} onPress={() => operator.startTask(QuitConfirmation)}>
        {t('menu.quit')}
      </Button>
      <Button icon={Sparkles} className={panel.apart} onPress={() => operator.startWiping()}>
        {t('operator.wiping.start')}
      </Button>
      <Button tone="green" icon={Lock} onPress={operator.close}>
        {t('operator.close')}
      </Button>
    </>
  );
  return (
    <Panel heading={t('operator.heading')} onBack={operator.close} buttons={buttons}>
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
  const operator = useOperator();
  const faults = useStore(operator.data.faults).length;
  const Icon = CONTENTS[page].icon;
  return (
    <ToggleButton
      {...useControl({ onPress: () => operator.showPage(page) })}
      isSelected={isOpen}
      data-main={isOpen || undefined}
    >
      <Icon size="1.2em" strokeWidth={2.4} aria-hidden />
      {t(`operator.pages.${page}`)}
      {page === 'file' && faults > 0 && <b>{faults}</b>}
    </ToggleButton>
  );
}

function QuitConfirmation(): ReactNode {
  const { attempt, data } = useOperator();
  return <Confirmation of="quit" onYes={() => attempt(() => data.shell.call('quit'))} />;
}

function MicePage(): ReactNode {
  return (
    <div className={pagesCss.centred}>
      <p>{useMiceNote()}</p>
      <MiceTable />
    </div>
  );
}

function TournamentPage(): ReactNode {
  const { t } = useTranslation();
  const { saved, newSeed } = useApp();
  const isOn = useStore(saved.tournament) !== null;
  const openOrganiser = useDialogOpener()(OrganiserDialog);
  const organise = (press: Press): void => {
    saved.tournament.setState((tournament) => tournament ?? newTournament(newSeed()), true);
    openOrganiser(press);
  };
  return (
    <div className={pagesCss.centred}>
      <p>{t('tournament.atKiosk')}</p>
      <Button tone="gold" icon={Trophy} onPress={organise}>
        {t(isOn ? 'tournament.organise' : 'tournament.start')}
      </Button>
    </div>
  );
}
