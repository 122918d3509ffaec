import { DoorOpen, Play } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Result } from '../../../engine/match/match.ts';
import type { Activity, SeatedView, TableView } from '../../app/activity.ts';
import { useDevices } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import type { Devices } from '../../app/devices/devices.ts';
import { AccessibilityButton, HelpButton, LanguageButton } from '../../app/dialogs/buttons.tsx';
import { type Device, kindOf } from '../../input/device.ts';
import type { InputPolicy, MenuPolicy, Seating } from '../../input/policy.ts';
import { derive, type Stop, type Store, stopAll } from '../../platform/store.ts';
import { LiveMatch, newMatchLog } from '../../referee/liveMatch.ts';
import { hasOnlyBotsLeft, type MatchLog } from '../../referee/referee.ts';
import { isFree, MatchSeating } from '../../referee/seating.ts';
import {
  type Lineup,
  mayWork,
  type Participant,
  seatOf,
  usesOwnMouse,
} from '../../seats/participant.ts';
import { layOutTable } from '../../table/layout/table.ts';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import { nameOf } from '../../widgets/names.tsx';
import { Sheet } from '../../widgets/Sheet.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { MatchTable, type Table } from './matchTable.ts';
import { keepSaved } from './savedMatch.ts';

/** What differs between a match at home and one at a kiosk. */
export interface Venue {
  readonly asksWhoCooked: boolean;
  /** A `ResultSheet`, with what can be done next. */
  readonly Result: ComponentType<ResultProps>;
  /** Further buttons for the pause menu. */
  readonly PauseButtons?: ComponentType;
  /** Follows a match for as long as it is on the stack, to keep its records, say. */
  watchMatch(activity: MatchActivity): Stop;
}

export interface ResultProps {
  readonly activity: MatchActivity;
  readonly table: Table;
  readonly result: Result;
}

export interface MatchOptions {
  readonly venue: Venue;
  /** The screen that lies beneath the match. */
  readonly origin: 'title' | 'setup' | 'lobby' | 'practice';
  readonly lineup: Lineup;
  readonly isRematch?: boolean;
  /** What was played before the game was cut off. */
  readonly resumedFrom?: MatchLog;
  /** Gets the participants as they sit when the match is left. */
  readonly onLeave?: (participants: readonly Participant[]) => void;
}

/** A match that people play. */
export class MatchActivity implements Activity {
  readonly table: Store<Table>;
  readonly view: Store<SeatedView>;
  readonly input: InputPolicy;
  readonly Screen = (): ReactNode => <MatchScreen activity={this} />;
  private readonly matchTable: MatchTable;
  private readonly stops: readonly Stop[];

  constructor(
    private readonly app: App,
    readonly options: MatchOptions,
  ) {
    const { venue, origin, lineup, resumedFrom } = options;
    const match = newLiveMatch(app, options);
    const seating = new MatchSeating(match);
    const layout = derive((get) => {
      const isTableTop = origin === 'lobby' && get(app.preferences).isTableTop;
      return layOutTable(get(app.viewport), lineup.participants.length, isTableTop);
    });
    this.matchTable = new MatchTable(app, match, layout);
    this.table = this.matchTable.state;
    this.view = this.matchTable.view;
    this.input = matchPolicy(match, seating, app.devices);
    this.stops = [
      keepSaved(this.table, origin === 'practice' ? 'title' : origin, app.saved.match),
      app.preferences.subscribe(({ isUntimed }) => match.send({ type: 'setUntimed', isUntimed })),
      // Bots go on from the check once they have every seat, and a review must make way for that.
      this.table.subscribe((now, before) => {
        if (now.match.phase.name !== before.match.phase.name) app.stack.returnTo(this);
      }),
      venue.watchMatch(this),
    ];
    if (resumedFrom) seating.awaitClaims();
  }

  /** Somebody has a mouse of their own, which works only while the game holds the pointer. */
  get needsPointer(): boolean {
    return this.table.getState().participants.some(usesOwnMouse);
  }

  onShown(): void {
    if (this.needsPointer && !this.app.sources.pointerLock.isHeld()) this.pause(null);
  }

  back(device: Device | null): void {
    if (this.isOver) this.leave();
    else this.pause(device);
  }

  pause(opener: Device | null): void {
    const { stack } = this.app;
    if (this.isOver || stack.all.some((activity) => activity instanceof PauseMenu)) return;
    stack.openAbove(this, new PauseMenu(this.app, this, opener));
  }

  leave(): void {
    this.options.onLeave?.(this.table.getState().participants);
    this.app.stack.leave(this);
  }

  rematch(): void {
    const { app, options } = this;
    const lineup = { ...options.lineup, participants: this.table.getState().participants };
    const next = new MatchActivity(app, {
      ...options,
      lineup,
      isRematch: true,
      resumedFrom: undefined,
    });
    app.stack.leave(this, next);
  }

  dispose(): void {
    stopAll(this.stops);
    this.matchTable.dispose();
  }

  private get isOver(): boolean {
    return this.table.getState().match.phase.name === 'over';
  }
}

function newLiveMatch(
  app: App,
  { venue, lineup, isRematch, resumedFrom }: MatchOptions,
): LiveMatch {
  const { isUntimed } = app.preferences.getState();
  const asksWhoCooked = venue.asksWhoCooked && !isRematch;
  const log = resumedFrom ?? newMatchLog(lineup, app.newSeed(), { asksWhoCooked, isUntimed });
  return new LiveMatch({ ...lineup, ...log, isUntimed, clock: app.clock });
}

function matchPolicy(match: LiveMatch, seating: Seating, devices: Devices): InputPolicy {
  return {
    seating,
    allows: (device, target) => {
      const snapshot = match.snapshot();
      switch (target.type) {
        case 'menu': {
          // The click of a mouse that is coming back takes its seat, wherever it lands.
          const isAwaited = kindOf(device) === 'mouse' && snapshot.absences.length > 0;
          return !(isAwaited && isFree(snapshot, device));
        }
        case 'takeSeat':
          return devices.isSeatable(device) && isFree(snapshot, device);
        default:
          return mayWork(snapshot.participants[target.seat], device, target.type);
      }
    },
    isRoundOn: () => {
      const { match: state, isPaused } = match.snapshot();
      const isInRound = state.phase.name === 'countdown' || state.phase.name === 'folding';
      // Whoever watches a round among bots must be able to reach Skip.
      return isInRound && !isPaused && !hasOnlyBotsLeft(state);
    },
  };
}

/** The match stands still for as long as this is on the stack. */
class PauseMenu implements Activity {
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
