import type { ReactNode } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import type { CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { type Activity, clothView, type SeatedView, seatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { DialogActivity } from '../../app/dialogs/dialog.tsx';
import type { PhoneTable } from '../../app/phones/phoneTable.ts';
import type { Device } from '../../input/device.ts';
import type { InputPolicy, Seating, Target } from '../../input/policy.ts';
import { derive, type Stop, type Store, stopAll } from '../../platform/store.ts';
import { FreeCloth } from '../../seats/freeCloth.ts';
import {
  BOT,
  type Controller,
  isAway,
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
import { MatchActivity, type MatchOptions, type Venue } from '../match/MatchActivity.tsx';
import { matchToResume } from '../match/savedMatch.ts';
import { LeaveDialog, LobbyScreen } from './LobbyScreen.tsx';
import { LobbyPhones } from './lobbyPhones.ts';
import type { LobbyPlayer, LobbySeats } from './party.ts';
import { type Party, seatsOf } from './party.ts';

/** Time for somebody to sit down after the rest are ready. */
const LAST_CHANCE_MS = 2000;
const NOTICE_MS = 4000;

/** What a lobby's matches are like, and how its players can change that. */
export interface LobbyRules {
  readonly venue: Venue;
  /** What a seat begins with, unless its player says otherwise. */
  readonly stars: number;
  /** The names of the profiles that a seat can pick. */
  readonly profileNames?: Store<readonly string[]>;
  /** For a tournament's heat: only the seats that are kept can be taken, and all of them must be. */
  readonly heat?: { readonly seed: number };
  /** What leaving costs. */
  readonly leaving: 'losesSeats' | 'keepsSeats';
  /** It lies in the middle of the board. */
  readonly note: ReactNode;
  readonly buttons: ReactNode;
  lineupOf(participants: readonly Participant[]): Lineup;
}

/** Where each player takes a seat with a device of their own. */
export class LobbyActivity implements Activity, Seating {
  readonly seats: StoreApi<LobbySeats>;
  /** A cloth to warm up on, for each seat. */
  readonly cloths: readonly FreeCloth[];
  /** A device has asked for a seat just now, and has been put in the queue. */
  readonly isTurningAway = createStore(() => false);
  readonly view: Store<SeatedView>;
  readonly phones: PhoneTable;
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
    readonly party: Party,
  ) {
    this.seats = party.seats;
    this.phones = new LobbyPhones(app.stack, this);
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
    const isAnyMissing = this.rules.heat && this.party.kept.getState().some(Boolean);
    return this.hasPeople && !isAnyMissing && this.awaitedSeats().length === 0;
  }

  /** It must follow a press, as only then may the pointer be taken. */
  resume(saved: CutOffMatch, hasReaderFailed = false): void {
    const { devices, sources } = this.app;
    const tellsMiceApart = !hasReaderFailed && devices.state.getState().miceProblem === null;
    const match = this.openMatch(matchToResume(saved, tellsMiceApart));
    if (match.needsPointer) void sources.pointerLock.hold();
  }

  sitDown(device: Device, seat: Seat): void {
    const kept = this.party.kept.getState()[seat];
    if (device !== 'touch') this.party.queue.leave(device);
    this.put(
      seat,
      kept ? { ...kept, controller: person(device) } : this.newcomer(person(device), seat),
    );
  }

  /**
   * Its own seat, if one is kept for it, or else a free one, a kept one, a bot's, or a place in the
   * queue.
   */
  offerSeat(device: Device): boolean {
    const seats = this.seats.getState();
    const kept = this.party.kept.getState();
    if (this.app.stack.top !== this || seatOf(seats, device) !== null) return false;
    // In a heat, everybody must find the seat with their name.
    const seat = seatOf(kept, device) ?? (this.rules.heat ? -1 : this.freeSeat());
    if (seat < 0) return !this.rules.heat && this.joinQueue(device);
    this.sitDown(device, seat);
    // Fingers own no seat, so their press still counts for whatever it lands on.
    return seatOf(this.seats.getState(), device) !== null;
  }

  /** An empty seat, a kept one, or a bot's, in that order. -1 if people have all five. */
  freeSeat(): Seat {
    const seats = this.seats.getState();
    const kept = this.party.kept.getState();
    const choices = [
      seats.findIndex((player, seat) => !player && !kept[seat]),
      seats.indexOf(null),
      seats.findIndex((player) => player && !isPerson(player) && !isAway(player)),
      seats.findIndex((player) => player && isAway(player)),
    ];
    return choices.find((seat) => seat >= 0) ?? -1;
  }

  joinQueue(device: Device, name = ''): boolean {
    const hasJoined = this.party.queue.join(device, name);
    if (hasJoined) this.sayTableIsFull();
    return hasJoined;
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

  /** The first in the queue gets it. */
  leaveSeat(seat: Seat): void {
    const next = this.party.queue.takeFirst();
    this.cloths[seat].reset();
    if (this.rules.heat) this.party.keep(seat);
    else if (!next) this.put(seat, null);
    else
      this.put(seat, {
        ...this.newcomer(person(next.device), seat),
        name: next.name,
        profileId: next.profileId,
      });
  }

  unplug(device: Device): void {
    const seat = seatOf(this.seats.getState(), device);
    this.party.queue.leave(device);
    if (seat === null) return;
    this.party.keep(seat);
    this.cloths[seat].reset();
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
      <LeaveDialog {...dialog} leaving={this.rules.leaving} onYes={() => stack.leave(this)} />
    );
    if (this.hasPeople && !this.rules.heat) stack.open(new DialogActivity(stack, render, opener));
    else stack.leave(this);
  }

  pause(): void {}

  dispose(): void {
    stopAll([this.stopWatching, this.cancelStart, this.cancelNotice]);
    // Mice and pads may be others by the time the lobby opens again, so each takes its seat back with a press.
    this.party.queue.waiters.setState([], true);
    for (const [seat, player] of this.seats.getState().entries()) {
      const device = player?.controller.device;
      if (device && device !== 'touch' && device !== 'keyboard') this.party.keep(seat);
      else this.change(seat, { isReady: false });
    }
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
      origin: this.rules.heat ? 'tournament' : 'lobby',
      seed: this.rules.heat?.seed,
      queue: this.rules.heat ? undefined : this.party.queue,
      onLeave: (participants) => {
        for (const player of seatsOf(participants)) if (player) this.put(player.hem, player);
        for (const [seat, player] of this.seats.getState().entries())
          if (!player && !this.rules.heat) this.leaveSeat(seat);
      },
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
    this.party.kept.setState((kept) => kept.with(seat, null), true);
    this.seats.setState((seats) => seats.with(seat, player), true);
  }
}
