import { DoorOpen, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Activity, TableView } from '../../app/activity.ts';
import { useDevices } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { AccessibilityButton, HelpButton, LanguageButton } from '../../app/dialogs/buttons.tsx';
import type { Device } from '../../input/device.ts';
import type { MenuPolicy } from '../../input/policy.ts';
import type { Stop, Store } from '../../platform/store.ts';
import { seatOf } from '../../seats/participant.ts';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import { nameOf } from '../../widgets/names.tsx';
import { Sheet } from '../../widgets/Sheet.tsx';
import type { MatchActivity } from './MatchActivity.tsx';

/** The match stands still for as long as this is on the stack. */
export class PauseMenu implements Activity {
  readonly isDialog = true;
  readonly view: Store<TableView>;
  readonly input: MenuPolicy;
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
    if (this.match.needsPointer && !sources.pointerLock.isHeld()) sources.pointerLock.hold();
    else stack.leave(this);
  }

  pause(): void {}

  dispose(): void {
    this.stopWatching();
    this.match.table.getState().send({ type: 'resume' });
  }
}

function PauseSheet({ menu, match }: { menu: PauseMenu; match: MatchActivity }): ReactNode {
  const { t } = useTranslation();
  const { participants } = useStore(match.table);
  const { PauseButtons } = match.options.venue;
  const driver = useStore(menu.input.driver);
  const seat = driver && seatOf(participants, driver);
  const note =
    seat === null ? undefined : t('pause.by', { name: nameOf(t, participants, seat).name });
  // Losing the reader frees the system's pointer, which pauses: this is the place to say why.
  const hasLostReader = useDevices(({ miceProblem }) => miceProblem === 'readerFailing');

  return (
    <Sheet
      heading={t('pause.heading')}
      note={hasLostReader ? t('mice.troubles.readerFailing') : note}
    >
      <div className={css.stack}>
        <Button tone="gold" icon={Play} onPress={() => menu.back()}>
          {t('pause.resume')}
        </Button>
        <HelpButton isNamed />
        <LanguageButton isNamed />
        <AccessibilityButton isNamed />
        {PauseButtons && <PauseButtons />}
        <Button tone="quiet" icon={DoorOpen} onPress={() => match.leave()}>
          {t('pause.leave')}
        </Button>
      </div>
    </Sheet>
  );
}
