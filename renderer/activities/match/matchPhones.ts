import { isHandAction } from '../../../engine/cloth/hand.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { seenFromSeat } from '../../../engine/match/seenFromSeat.ts';
import { looksAlike } from '../../../engine/practice/names.ts';
import type { App } from '../../app/createApp.ts';
import type { Phone, PhonePlace, PhoneSeat, PhoneTable } from '../../app/phones/phoneTable.ts';
import { playerOn, sentToPhone } from '../../app/phones/phoneTable.ts';
import type { MatchScreen } from '../../app/phones/phoneView.ts';
import type { ClothController } from '../../input/clothController.ts';
import type { Device } from '../../input/device.ts';
import { isPhone } from '../../input/device.ts';
import type { PhoneAction } from '../../platform/shell.ts';
import type { Get } from '../../platform/store.ts';
import type { LiveMatch, MatchSnapshot } from '../../referee/liveMatch.ts';
import type { MatchSeating } from '../../referee/seating.ts';
import { isOnOffer } from '../../referee/seating.ts';
import { BOT, isAway, isPerson, person, seatOf } from '../../seats/participant.ts';
import type { MatchActivity } from './MatchActivity.tsx';
import type { Table } from './matchTable.ts';

/** A round that has no clock waits this long for a lost phone, once it waits for nobody else. */
const LONGEST_WAIT_MS = 30_000;

/** Phones in a match. Their actions go to the referee like any other device's. */
export class MatchPhones implements PhoneTable {
  constructor(
    private readonly app: App,
    private readonly activity: MatchActivity,
    private readonly match: LiveMatch,
    private readonly seating: MatchSeating,
  ) {}

  placeOf({ device }: Phone, get: Get): PhonePlace | null {
    const table = get(this.activity.table);
    const seat = seatOf(table.participants, device);
    if (seat === null) return this.waitingPlaceOf(device, table, get);
    const screen: MatchScreen = {
      type: 'match',
      seat,
      match: seenFromSeat(table.match, seat),
      participants: table.participants.map(sentToPhone),
      isPaused: table.isPaused,
      isUntimed: table.isUntimed,
      mayFold: table.cloths[seat].mayFold() && isPerson(table.participants[seat]),
      refusedFolds: table.refusedFolds[seat],
      isMovingOn: get(this.activity.checkHold.isMovingOn),
    };
    return { screen, seat: this.seatFor(table, seat) };
  }

  offerSeat(phone: Phone): boolean {
    const snapshot = this.match.snapshot();
    const { device, name } = phone;
    const own = seatOf(snapshot.participants, device);
    if (own !== null) {
      if (isAway(snapshot.participants[own])) this.seating.setAway(own, false);
      return true;
    }
    const { queue } = this.activity.options;
    const seat = seatAwaiting(snapshot, name) ?? (queue ? seatOnOffer(snapshot) : undefined);
    if (seat === undefined) queue?.join(device, name);
    else {
      queue?.leave(device);
      this.match.send({
        type: 'handOver',
        seat,
        controller: person(device),
        newcomer: playerOn(phone),
      });
    }
    return true;
  }

  unseat(device: Device): void {
    const seat = seatOf(this.match.snapshot().participants, device);
    // In a heat the seat keeps its name, for its player to take with another device.
    const newcomer = this.activity.options.queue && { name: '' };
    if (seat !== null) this.match.send({ type: 'handOver', seat, controller: BOT, newcomer });
  }

  /** Without a seat to take, the lobby beneath says how the queue stands. */
  private waitingPlaceOf(device: Device, table: Table, get: Get): PhonePlace | null {
    const { queue } = this.activity.options;
    if (!queue || seatOnOffer(table) === undefined) return null;
    const index = get(queue.waiters).findIndex((waiter) => waiter.device === device);
    return {
      screen: { type: 'waiting', placeInQueue: index < 0 ? null : index + 1, maySit: true },
    };
  }

  private seatFor({ match, cloths }: Table, seat: Seat): PhoneSeat {
    return {
      cloth: cloths[seat],
      turn: `${match.roundNumber} ${match.phase.name}`,
      now: () => this.match.now(),
      act: (action, at) => this.act(seat, cloths[seat], action, at),
      onLost: (lostMs) => this.needsStandIn(seat, lostMs) && this.seating.setAway(seat, true),
    };
  }

  private act(seat: Seat, cloth: ClothController, action: PhoneAction, at: number): void {
    const { match, participants } = this.match.snapshot();
    if (!isPerson(participants[seat])) return;
    if (isHandAction(action)) cloth.act(action, at);
    else if (action.type === 'pick') this.match.send({ type: 'play', seat, action, at });
    else if (isCall(action.type))
      this.match.send({ type: 'play', seat, action: { type: action.type }, at });
    // A review or a menu on the big screen holds the check.
    else if (
      action.type === 'next' &&
      match.phase.name === 'check' &&
      this.app.stack.top === this.activity
    )
      this.activity.checkHold.moveOn();
  }

  private needsStandIn(seat: Seat, lostMs: number): boolean {
    const { match, participants, isPaused } = this.match.snapshot();
    if (isPaused || !isPerson(participants[seat])) return false;
    if (['asking', 'picking', 'countdown'].includes(match.phase.name)) return true;
    const { phones } = this.app.phones.state.getState();
    const isLost = (awaited: Seat): boolean =>
      phones.some(
        ({ device, lostAt }) =>
          lostAt !== null && device === participants[awaited].controller.device,
      );
    const awaited = this.seating.awaitedSeats();
    return (
      lostMs >= LONGEST_WAIT_MS &&
      !this.seating.hasDeadline() &&
      awaited.includes(seat) &&
      awaited.every(isLost)
    );
  }
}

function isCall(type: string): type is 'serve' | 'giveUp' | 'hint' | 'pass' {
  return ['serve', 'giveUp', 'hint', 'pass'].includes(type);
}

/** After a restart, a seat waits for the phone with its name. */
function seatAwaiting({ absences, participants }: MatchSnapshot, name: string): Seat | undefined {
  return absences.find(
    ({ seat }) =>
      isPhone(participants[seat].controller.device) && looksAlike(participants[seat].name, name),
  )?.seat;
}

/** A bot's own. A seat whose player is away stays theirs. */
function seatOnOffer(snapshot: MatchSnapshot): Seat | undefined {
  return [...snapshot.participants.keys()].find(
    (seat) => isOnOffer(snapshot, seat) && !isAway(snapshot.participants[seat]),
  );
}
