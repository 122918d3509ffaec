import type { ComponentType, ReactNode } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { maySetBest, withBest } from '../../../engine/formats/services.ts';
import type { Evening } from '../../../engine/match/evening.ts';
import type { Result, Seat } from '../../../engine/match/match.ts';
import { verdictOf } from '../../../engine/match/match.ts';
import { playedMatchOf } from '../../../engine/match/playedMatch.ts';
import type { Settings, Variants } from '../../../engine/match/settings.ts';
import { rankingOf } from '../../../engine/match/standings.ts';
import type { Activity, SeatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { Devices } from '../../app/devices/devices.ts';
import type { PhoneTable } from '../../app/phones/phoneTable.ts';
import { type Device, isPhone, kindOf } from '../../input/device.ts';
import type { InputPolicy, Seating } from '../../input/policy.ts';
import { localDate } from '../../platform/clock.ts';
import { derive, type Stop, type Store, stopAll } from '../../platform/store.ts';
import { LiveMatch, newMatchLog } from '../../referee/liveMatch.ts';
import { hasOnlyBotsLeft, type MatchLog } from '../../referee/referee.ts';
import { isFree, MatchSeating } from '../../referee/seating.ts';
import {
  identityOf,
  isPerson,
  type Lineup,
  mayWork,
  type Participant,
  usesOwnMouse,
} from '../../seats/participant.ts';
import { layOutKeepingEdges, layOutTable } from '../../table/layout/table.ts';
import type { Queue } from '../lobby/queue.ts';
import { CheckHold } from './checkHold.ts';
import { MatchScreen } from './MatchScreen.tsx';
import { MatchPhones } from './matchPhones.ts';
import { MatchTable, type Table } from './matchTable.ts';
import { PauseMenu } from './PauseMenu.tsx';
import { keepSaved } from './savedMatch.ts';

/** More than any evening has. */
const MATCHES_REMEMBERED = 60;

/** What differs between a match at home and one at a kiosk. */
export interface Venue {
  readonly asksWhoCooked: boolean;
  /** A `ResultSheet`, with what can be done next. */
  readonly Result: ComponentType<ResultProps>;
  /** Further buttons for the pause menu. */
  readonly PauseButtons?: ComponentType;
  /** The matches that have been played here since the game, or the visit, began. */
  readonly evening?: StoreApi<Evening>;
  /** What it knows of these players that bears on their match. */
  settingsFor?(participants: readonly Participant[]): Pick<Settings, 'levels' | 'startsEasy'>;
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
  readonly origin: 'title' | 'setup' | 'lobby' | 'practice' | 'tournament';
  readonly lineup: Lineup;
  readonly isRematch?: boolean;
  /** A new one, unless this is given. */
  readonly seed?: number;
  /** Those who wait for a seat in the rematch. */
  readonly queue?: Queue;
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
  readonly checkHold: CheckHold;
  readonly phones: PhoneTable | undefined;
  private readonly matchTable: MatchTable;
  private hasRematch = false;
  private readonly stops: readonly Stop[];

  constructor(
    private readonly app: App,
    readonly options: MatchOptions,
  ) {
    const { venue, origin, lineup, resumedFrom } = options;
    const match = newLiveMatch(app, options, () => app.stack.pause(null));
    const seating = new MatchSeating(match, (device) => options.queue?.join(device));
    const isFromLobby = origin === 'lobby' || origin === 'tournament';
    const layout = derive((get) => {
      const isTableTop = isFromLobby && get(app.preferences).isTableTop;
      const hems = lineup.participants.map(({ hem }) => hem);
      return isTableTop
        ? layOutKeepingEdges(get(app.viewport), hems)
        : layOutTable(get(app.viewport), hems.length);
    });
    this.matchTable = new MatchTable(app, match, layout);
    this.table = this.matchTable.state;
    this.view = this.matchTable.view;
    this.input = matchPolicy(match, seating, app.devices);
    this.checkHold = new CheckHold(app, this, this.table);
    this.phones = isFromLobby ? new MatchPhones(app, this, match, seating) : undefined;
    this.stops = [
      this.checkHold.dispose,
      this.table.subscribe(
        (now, before) => before.match.phase.name !== 'over' && remember(app, venue, now),
      ),
      keepSaved(this.table, origin === 'practice' ? 'title' : origin, app.saved.match),
      app.preferences.subscribe(({ isUntimed }) => match.send({ type: 'setUntimed', isUntimed })),
      // Bots go on from the check once they have every seat, and a review must make way for that.
      this.table.subscribe((now, before) => {
        if (now.match.phase.name !== before.match.phase.name) app.stack.returnTo(this);
      }),
      this.table.subscribe((now, before) => noteRoundEnd(app, now, before)),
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
    this.app.stack.leave(this);
  }

  rematch(changes: Partial<Variants> = {}): void {
    const { app, options } = this;
    const table = this.table.getState();
    const participants =
      options.queue?.takeTurns(table.participants, seatsInOrderOfLeaving(table)) ??
      table.participants;
    const lineup = {
      ...options.lineup,
      participants,
      variants: { ...options.lineup.variants, ...changes },
    };
    this.hasRematch = true;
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
    if (!this.hasRematch) this.options.onLeave?.(this.table.getState().participants);
  }

  private get isOver(): boolean {
    return this.table.getState().match.phase.name === 'over';
  }
}

function newLiveMatch(
  app: App,
  { venue, lineup, isRematch, resumedFrom, seed }: MatchOptions,
  onGap: () => void,
): LiveMatch {
  const { isUntimed } = app.preferences.getState();
  const asksWhoCooked = venue.asksWhoCooked && !isRematch;
  const log =
    resumedFrom ??
    newMatchLog(lineup, seed ?? app.newSeed(), {
      asksWhoCooked,
      isUntimed,
      ...venue.settingsFor?.(lineup.participants),
    });
  return new LiveMatch({ ...lineup, ...log, isUntimed, clock: app.clock, onGap });
}

/** Keeps a match that is over for the evening, and a service that is the best so far for good. */
function remember({ saved, clock }: App, { evening }: Venue, table: Table): void {
  const { match, seed, settings, log, participants } = table;
  if (match.phase.name !== 'over') return;
  const { service } = match.phase.result;
  const played = { ...playedMatchOf(seed, settings, log), players: participants.map(identityOf) };
  evening?.setState((earlier) => [...earlier.slice(1 - MATCHES_REMEMBERED), played], true);
  if (!service || !maySetBest(settings, log)) return;
  const best = {
    seats: settings.seats,
    tips: service.tips,
    stars: match.players[0].stars,
    date: localDate(clock.date()),
  };
  saved.bestServices.setState((bests) => withBest(bests, best), true);
}

/** Bots, then whoever went out first, then the fewest stars. A sole winner stays. */
function seatsInOrderOfLeaving({ match, participants }: Table): Seat[] {
  const ranking = rankingOf(match).toReversed();
  const stays = (seat: Seat): boolean =>
    seat === ranking.at(-1) && !match.settings.isDinner && ranking.length > 1;
  return [
    ...ranking.filter((seat) => !isPerson(participants[seat])),
    ...ranking.filter((seat) => isPerson(participants[seat]) && !stays(seat)),
  ];
}

/** Whoever is still folding when the round ends or stops goes on pressing for a moment. */
function noteRoundEnd({ input, clock }: App, now: Table, before: Table): void {
  const hasStopped = now.match.phase.name !== 'folding' || now.absences.length > 0;
  if (!hasStopped || !before.mayFold.includes(true)) return;
  const interrupted = before.participants.filter((_, seat) => {
    const outcome = verdictOf(now.match, seat)?.outcome ?? 'outOfTime';
    return outcome === 'outOfTime' || outcome === 'noToken';
  });
  input.latePresses.noteRoundEnd(clock.now(), (device) =>
    interrupted.some((one) => mayWork(one, device, 'cloth')),
  );
}

function matchPolicy(match: LiveMatch, seating: Seating, devices: Devices): InputPolicy {
  return {
    seating,
    allows: (device, target) => {
      const snapshot = match.snapshot();
      switch (target.type) {
        case 'menu': {
          // The click of a mouse that is coming back takes its seat, wherever it lands.
          const isAwaited =
            kindOf(device) === 'mouse' &&
            snapshot.absences.some(
              ({ seat }) => !isPhone(snapshot.participants[seat].controller.device),
            );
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
