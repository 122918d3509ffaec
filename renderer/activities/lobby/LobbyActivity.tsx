import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import type { CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { type Activity, clothView, type SeatedView, seatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { DialogActivity } from '../../app/dialogs/dialog.tsx';
import type { Device } from '../../input/device.ts';
import type { InputPolicy, Seating, Target } from '../../input/policy.ts';
import { derive, type Stop, type Store, stopAll } from '../../platform/store.ts';
import { FreeCloth } from '../../seats/freeCloth.ts';
import {
  BOT,
  type Controller,
  isPerson,
  type Lineup,
  mayWork,
  newParticipant,
  type Participant,
  person,
  seatOf,
  usesOwnMouse,
} from '../../seats/participant.ts';
import { layOutTable } from '../../table/layout/table.ts';
import { range } from '../../widgets/range.ts';
import { MatchActivity, type MatchOptions, type Venue } from '../match/MatchActivity.tsx';
import { matchToResume } from '../match/savedMatch.ts';
import { LeaveDialog, LobbyScreen } from './LobbyScreen.tsx';

/** Time for somebody to sit down after the rest are ready. */
const LAST_CHANCE_MS = 2000;
const NOTICE_MS = 4000;

export interface LobbyPlayer extends Participant {
  readonly isReady: boolean;
}

/** Always five, with null for an empty one. A seat's number is its hem. */
export type LobbySeats = readonly (LobbyPlayer | null)[];

/** What a lobby's matches are like, and how its players can change that. */
export interface LobbyRules {
  readonly venue: Venue;
  /** What a seat begins with, unless its player says otherwise. */
  readonly stars: number;
  /** False where the match is played for points, so that stars are no handicap. */
  readonly playsForStars: Store<boolean>;
  /** It lies in the middle of the board. */
  readonly note: ReactNode;
  readonly buttons: ReactNode;
  lineupOf(participants: readonly Participant[]): Lineup;
}

/** Where each player takes a seat with a device of their own. */
export class LobbyActivity implements Activity, Seating {
  readonly seats = createStore<LobbySeats>(() => seatsOf([]));
  /** A cloth to warm up on, for each seat. */
  readonly cloths: readonly FreeCloth[];
  /** A device has asked for a seat just now, and there was none. */
  readonly isTurningAway = createStore(() => false);
  readonly view: Store<SeatedView>;
  readonly input: InputPolicy = {
    seating: this,
    readsMice: true,
    isMultiplayer: true,
    allows: (device, target) => this.allows(device, target),
    isRoundOn: () => false,
  };
  readonly Screen = (): ReactNode => <LobbyScreen lobby={this} />;
  private readonly stopWatching: Stop;
  private cancelStart: Stop = () => {};
  private cancelNotice: Stop = () => {};

  constructor(
    private readonly app: App,
    readonly rules: LobbyRules,
  ) {
    this.cloths = this.seats.getState().map(() => new FreeCloth(app.clock));
    this.view = derive((get) =>
      seatedView(
        layOutTable(get(app.viewport), MOST_SEATS, get(app.preferences).isTableTop),
        get(this.seats).map((player, seat) => player && clothView(player, this.cloths[seat])),
      ),
    );
    const seatsOnTop = derive(
      (get) => get(app.stack.activities).at(-1) === this && get(this.seats),
    );
    this.stopWatching = seatsOnTop.subscribe((seats) => {
      this.cancelStart();
      if (seats && this.areAllReady)
        this.cancelStart = app.clock.after(LAST_CHANCE_MS, () => this.start());
    });
  }

  get hasPeople(): boolean {
    return this.seats.getState().some((player) => player && isPerson(player));
  }

  get areAllReady(): boolean {
    return this.hasPeople && this.awaitedSeats().length === 0;
  }

  /** It must follow a press, as only then may the pointer be taken. */
  resume(saved: CutOffMatch, hasReaderFailed = false): void {
    const { devices, sources } = this.app;
    const tellsMiceApart = !hasReaderFailed && devices.state.getState().miceProblem === null;
    const match = this.openMatch(matchToResume(saved, tellsMiceApart));
    if (match.needsPointer) void sources.pointerLock.hold();
  }

  sitDown(device: Device, seat: Seat): void {
    this.put(seat, this.newcomer(person(device), seat));
  }

  /** The first seat that is empty, or else the first bot's. */
  offerSeat(device: Device): boolean {
    const seats = this.seats.getState();
    const seat = seats.includes(null)
      ? seats.indexOf(null)
      : seats.findIndex((player) => player && !isPerson(player));
    if (this.app.stack.top !== this || seatOf(seats, device) !== null) return false;
    if (seat < 0) {
      if (device !== 'touch') this.sayTableIsFull();
      return false;
    }
    this.sitDown(device, seat);
    // Fingers own no seat, so their press still counts for whatever it lands on.
    return seatOf(this.seats.getState(), device) !== null;
  }

  giveToBot(seat: Seat): void {
    this.put(seat, this.newcomer(BOT, seat));
  }

  hasDeadline(): boolean {
    return false;
  }

  setAway(seat: Seat, isAway: boolean): void {
    const device = this.seats.getState()[seat]?.controller.device ?? null;
    this.change(seat, { controller: { kind: isAway ? 'bot' : 'person', device } });
  }

  change(seat: Seat, changes: Partial<LobbyPlayer>): void {
    const player = this.seats.getState()[seat];
    if (player) this.put(seat, { ...player, ...changes });
  }

  leaveSeat(seat: Seat): void {
    this.put(seat, null);
    this.cloths[seat].reset();
  }

  unplug(device: Device): void {
    const seat = seatOf(this.seats.getState(), device);
    if (seat !== null) this.leaveSeat(seat);
  }

  shareSystemMouse(): void {
    for (const [seat, player] of this.seats.getState().entries())
      if (player && usesOwnMouse(player))
        this.change(seat, { controller: { ...player.controller, device: 'systemMouse' } });
  }

  awaitedSeats(): Seat[] {
    return this.seats
      .getState()
      .flatMap((player, seat) => (player && isPerson(player) && !player.isReady ? [seat] : []));
  }

  /** A pad's Start is too easily pressed to be a way out. */
  back(device: Device | null): void {
    if (device === null) this.leave(null);
  }

  /** Asks first if that would cost somebody their seat. */
  leave(opener: Device | null): void {
    const { stack } = this.app;
    const render = (dialog: DialogProps): ReactNode => (
      <LeaveDialog {...dialog} onYes={() => stack.leave(this)} />
    );
    if (this.hasPeople) stack.open(new DialogActivity(stack, render, opener));
    else stack.leave(this);
  }

  pause(): void {}

  dispose(): void {
    stopAll([this.stopWatching, this.cancelStart, this.cancelNotice]);
  }

  private allows(device: Device, target: Target): boolean {
    if (target.type === 'menu') return true;
    const seats = this.seats.getState();
    if (target.type === 'takeSeat')
      return this.app.devices.isSeatable(device) && seatOf(seats, device) === null;
    const player = seats[target.seat];
    return !player || mayWork(player, device, target.type);
  }

  private sayTableIsFull(): void {
    this.cancelNotice();
    this.isTurningAway.setState(true);
    this.cancelNotice = this.app.clock.after(NOTICE_MS, () => this.isTurningAway.setState(false));
  }

  private start(): void {
    const players = this.seats.getState().filter((player) => player !== null);
    this.openMatch({ lineup: this.rules.lineupOf(players) });
  }

  /** The match has the seats until it is left, and then gives them back as they are by then. */
  private openMatch(what: Pick<MatchOptions, 'lineup' | 'resumedFrom'>): MatchActivity {
    const match = new MatchActivity(this.app, {
      ...what,
      venue: this.rules.venue,
      origin: 'lobby',
      onLeave: (participants) => this.seats.setState(seatsOf(participants), true),
    });
    this.app.stack.open(match);
    this.seats.setState(seatsOf([]), true);
    for (const cloth of this.cloths) cloth.reset();
    return match;
  }

  private newcomer(controller: Controller, seat: Seat): LobbyPlayer {
    return { ...newParticipant(controller, seat), stars: this.rules.stars, isReady: false };
  }

  private put(seat: Seat, player: LobbyPlayer | null): void {
    this.seats.setState((seats) => seats.with(seat, player), true);
  }
}

function seatsOf(participants: readonly Participant[]): LobbySeats {
  return range(0, MOST_SEATS - 1).map((seat) => {
    const participant = participants.find(({ hem }) => hem === seat);
    return participant ? { ...participant, isReady: false } : null;
  });
}
