import { DoorOpen, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Activity, TableView } from '../../app/activity.ts';
import { useDevices } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { AccessibilityButton, HelpButton, LanguageButton } from '../../app/dialogs/buttons.tsx';
import { ConfirmDialog } from '../../app/dialogs/ConfirmDialog.tsx';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { useDialogOpener } from '../../app/dialogs/dialog.tsx';
import { PhonesButton } from '../../app/phones/PhonesButton.tsx';
import type { Device } from '../../input/device.ts';
import type { MenuPolicy } from '../../input/policy.ts';
import type { Stop, Store } from '../../platform/store.ts';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import { Sheet } from '../../widgets/Sheet.tsx';
import type { MatchActivity } from './MatchActivity.tsx';

/** The match stands still for as long as this is on the stack. */
export class PauseMenu implements Activity {
  readonly isDialog = true;
  readonly view: Store<TableView>;
  readonly input: MenuPolicy;
  /** The pointer has been asked for, which can take a second. */
  readonly isResuming = createStore(() => false);
  readonly Screen = (): ReactNode => <PauseSheet menu={this} match={this.match} />;
  private readonly stopWatching: Stop;

  constructor(
    private readonly app: App,
    private readonly match: MatchActivity,
    opener: Device | null,
  ) {
    const { stack, devices } = app;
    this.view = match.view;
    this.input = { ...stack.menuFor(opener), keepsPointerFree: true };
    this.stopWatching = devices.state.subscribe((now, before) => {
      const hasPointerAgain = now.holdsPointer && !before.holdsPointer;
      if (hasPointerAgain && match.needsPointer && stack.top === this) stack.leave(this);
    });
    match.table.getState().send({ type: 'pause' });
  }

  /** Resumes. If the pointer has to be taken first, the match goes on when it is. */
  back(): void {
    const { stack, sources } = this.app;
    if (!this.match.needsPointer || sources.pointerLock.isHeld()) {
      stack.leave(this);
      return;
    }
    this.isResuming.setState(true);
    void sources.pointerLock.hold().then(() => this.isResuming.setState(false));
  }

  pause(): void {}

  dispose(): void {
    this.stopWatching();
    this.match.table.getState().send({ type: 'resume' });
  }
}

function PauseSheet({ menu, match }: { menu: PauseMenu; match: MatchActivity }): ReactNode {
  const { t } = useTranslation();

  const { PauseButtons } = match.options.venue;
  const isResuming = useStore(menu.isResuming);
  const askToLeave = useDialogOpener()((dialog) => <LeaveDialog {...dialog} match={match} />);
  // Losing the reader frees the system's pointer, which pauses: this is the place to say why.
  const hasLostReader = useDevices(({ miceProblem }) => miceProblem === 'readerFailing');

  return (
    <Sheet
      heading={t('pause.heading')}
      note={hasLostReader ? t('mice.troubles.readerFailing') : undefined}
    >
      <div className={css.stack}>
        <Button tone="gold" icon={Play} onPress={() => menu.back()}>
          {t(isResuming ? 'pause.resuming' : 'pause.resume')}
        </Button>
        <PhonesButton />
        <HelpButton isNamed />
        <LanguageButton isNamed />
        <AccessibilityButton isNamed />
        {PauseButtons && <PauseButtons />}
        <Button tone="quiet" icon={DoorOpen} onPress={askToLeave}>
          {t('pause.leave')}
        </Button>
      </div>
    </Sheet>
  );
}

function LeaveDialog({ match, close }: DialogProps & { match: MatchActivity }): ReactNode {
  const { t } = useTranslation();
  return (
    <ConfirmDialog
      heading={t('pause.confirm.heading')}
      note={t('pause.confirm.note')}
      yes={t('lobby.leave')}
      no={t('pause.confirm.stay')}
      icon={DoorOpen}
      onYes={() => match.leave()}
      close={close}
    />
  );
}
