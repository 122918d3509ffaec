import { isHandAction } from '../../../engine/cloth/hand.ts';
import { LONGEST_NAME } from '../../../engine/formats/preferences.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { lettersOf, looksAlike } from '../../../engine/practice/names.ts';
import type { Phone, PhonePlace, PhoneSeat, PhoneTable } from '../../app/phones/phoneTable.ts';
import { playerOn, sentToPhone } from '../../app/phones/phoneTable.ts';
import type { LobbyScreen, NameRefusal } from '../../app/phones/phoneView.ts';
import type { ActivityStack } from '../../app/stack.ts';
import type { Device } from '../../input/device.ts';
import type { Get } from '../../platform/store.ts';
import { seatOf } from '../../seats/participant.ts';
import type { LobbyActivity } from './LobbyActivity.tsx';
import type { LobbySeats } from './party.ts';

/** Phones in the lobby, and those that wait in its queue while a match is on. */
export class LobbyPhones implements PhoneTable {
  /** A heat's names are the tournament's to judge. */
  readonly takeName: PhoneTable['takeName'];

  constructor(
    private readonly stack: ActivityStack,
    private readonly lobby: LobbyActivity,
  ) {
    this.takeName = lobby.rules.heat ? undefined : (name) => this.refusalOf(name);
  }

  placeOf(phone: Phone, get: Get): PhonePlace | null {
    const { lobby } = this;
    const seats = get(lobby.seats);
    const seat = seatOf(seats, phone.device);
    const player = seat === null ? null : seats[seat];
    if (seat !== null && player) {
      const state = player.isReady ? this.waitOf(get) : 'warmingUp';
      return {
        screen: { type: 'lobby', player: sentToPhone(player), state },
        seat: this.seatFor(seat),
      };
    }
    if (lobby.rules.heat && seatKeptFor(get(lobby.party.kept), phone) < 0) return null;
    const index = get(lobby.party.queue.waiters).findIndex(({ device }) => device === phone.device);
    return {
      screen: { type: 'waiting', placeInQueue: index < 0 ? null : index + 1, maySit: index < 0 },
    };
  }

  offerSeat(phone: Phone): boolean {
    const { lobby } = this;
    const { device } = phone;
    const own = seatOf(lobby.seats.getState(), device);
    const kept = seatKeptFor(lobby.party.kept.getState(), phone);
    const seat = kept >= 0 || lobby.rules.heat ? kept : lobby.freeSeat();
    if (own !== null) lobby.setAway(own, false);
    else if (seat >= 0) {
      lobby.sitDown(device, seat);
      lobby.change(seat, playerOn(phone));
    } else if (!lobby.rules.heat) lobby.party.queue.join(device, phone.name);
    return true;
  }

  unseat(device: Device): void {
    const seat = seatOf(this.lobby.seats.getState(), device);
    this.lobby.party.queue.leave(device);
    if (seat !== null) this.lobby.leaveSeat(seat);
  }

  private waitOf(get: Get): LobbyScreen['state'] {
    get(this.lobby.party.kept);
    if (!this.lobby.areAllReady) return 'waitingForOthers';
    return get(this.stack.activities).at(-1) === this.lobby ? 'starting' : 'waitingForScreen';
  }

  private seatFor(seat: Seat): PhoneSeat {
    const { lobby } = this;
    const cloth = lobby.cloths[seat];
    return {
      cloth,
      turn: 'lobby',
      now: () => 0,
      act: (action, at) => {
        if (action.type === 'ready') lobby.change(seat, { isReady: action.isReady });
        else if (isHandAction(action)) cloth.act(action, at);
      },
      onLost: () =>
        lobby.seats.getState()[seat]?.controller.kind === 'person' && lobby.setAway(seat, true),
    };
  }

  private refusalOf(name: string): NameRefusal | null {
    const { seats, queue } = this.lobby.party;
    const others = [...seats.getState(), ...queue.waiters.getState()];
    if (lettersOf(name).length > LONGEST_NAME)
      return { fault: 'tooLong', mostLetters: LONGEST_NAME };
    const isTaken = others.some((other) => other && looksAlike(other.name, name));
    return isTaken ? { fault: 'repeat', mostLetters: LONGEST_NAME } : null;
  }
}

function seatKeptFor(kept: LobbySeats, { name }: Phone): Seat {
  return kept.findIndex((player) => player && looksAlike(player.name, name));
}
