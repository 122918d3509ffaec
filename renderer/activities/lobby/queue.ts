import { createStore } from 'zustand/vanilla';
import type { Seat } from '../../../engine/match/match.ts';
import type { Device } from '../../input/device.ts';
import type { Participant } from '../../seats/participant.ts';
import { isPerson, newParticipant, person } from '../../seats/participant.ts';

const LONGEST_QUEUE = 27;

/** Somebody who waits for a seat. */
export type Waiter = Pick<Participant, 'name' | 'profileId' | 'hasMarks'> & {
  readonly device: Device;
};

/** Those who found the table full, the first to come first. */
export class Queue {
  readonly waiters = createStore<readonly Waiter[]>(() => []);

  /** Says whether they are new to it. Fingers are all one device, so theirs are told apart by name. */
  join(device: Device, name = ''): boolean {
    const waiters = this.waiters.getState();
    const index = waiters.findIndex(
      (one) => one.device === device && (device !== 'touch' || one.name === name),
    );
    if (index >= 0 && name !== '')
      this.waiters.setState(waiters.with(index, { ...waiters[index], name }), true);
    if (index >= 0 || waiters.length === LONGEST_QUEUE || (device === 'touch' && name === ''))
      return false;
    this.waiters.setState([...waiters, { device, name, hasMarks: false }], true);
    return true;
  }

  leave(device: Device): void {
    this.waiters.setState((waiters) => waiters.filter((one) => one.device !== device), true);
  }

  takeFirst(): Waiter | undefined {
    const [first, ...rest] = this.waiters.getState();
    this.waiters.setState(rest, true);
    return first;
  }

  /** Seats those who wait in place of these seats' players, who go to the back of the queue. */
  takeTurns(participants: readonly Participant[], leaving: readonly Seat[]): Participant[] {
    const waiters = this.waiters.getState();
    const seats = leaving.slice(0, waiters.length);
    const displaced = seats.flatMap((seat): Waiter[] => {
      const { name, profileId, hasMarks, controller } = participants[seat];
      return controller.device && isPerson(participants[seat])
        ? [{ name, profileId, hasMarks, device: controller.device }]
        : [];
    });
    this.waiters.setState([...waiters.slice(seats.length), ...displaced], true);
    const stars = Math.min(...participants.map((one) => one.stars));
    return participants.map((participant, seat) => {
      if (!seats.includes(seat)) return participant;
      const { device, ...own } = waiters[seats.indexOf(seat)];
      return { ...newParticipant(person(device), participant.hem), ...own, stars };
    });
  }
}
