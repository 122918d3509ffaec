import { createStore } from 'zustand/vanilla';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import type { Device } from '../../input/device.ts';
import { isPhone } from '../../input/device.ts';
import type { Participant } from '../../seats/participant.ts';
import { isPerson, newParticipant, person } from '../../seats/participant.ts';
import { range } from '../../widgets/range.ts';

/** Room for every phone there can be, and a few more. */
const LONGEST_QUEUE = 48;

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
    this.waiters.setState(
      [...waiters, { device, name, hasMarks: false, ...(isPhone(device) && { profileId: null }) }],
      true,
    );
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

  /**
   * Seats those who wait: in place of bots, then at new seats, and then in place of the people in
   * `leaving`, who go to the back of the queue.
   */
  takeTurns(participants: readonly Participant[], leaving: readonly Seat[]): Participant[] {
    const waiters = this.waiters.getState();
    const leavers = leaving.map((seat) => participants[seat]);
    const hemOf = ({ hem }: Participant): number => hem;
    const hems = [
      ...leavers.filter((one) => !isPerson(one)).map(hemOf),
      ...range(0, MOST_SEATS - 1).filter((hem) => !participants.map(hemOf).includes(hem)),
      ...leavers.filter(isPerson).map(hemOf),
    ].slice(0, waiters.length);

    const displaced = leavers
      .filter(({ hem }) => hems.includes(hem))
      .flatMap(({ name, profileId, hasMarks, controller: { kind, device } }): Waiter[] =>
        // A phone that is away may only be locked.
        device && (kind === 'person' || isPhone(device))
          ? [{ name, profileId, hasMarks, device }]
          : [],
      );
    this.waiters.setState([...waiters.slice(hems.length), ...displaced], true);

    const stars = Math.min(...participants.map((one) => one.stars));
    const newcomers = hems.map((hem, index) => {
      const { device, ...own } = waiters[index];
      return { ...newParticipant(person(device), hem), ...own, stars };
    });
    const seated = participants.map((one) => newcomers.find(({ hem }) => hem === one.hem) ?? one);
    return [...seated, ...newcomers.filter((one) => !seated.includes(one))];
  }
}
