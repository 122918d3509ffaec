import type { PhoneSession } from '../../../engine/formats/tournament.ts';
import type { ClothController } from '../../input/clothController.ts';
import type { Device } from '../../input/device.ts';
import type { PhoneAction } from '../../platform/shell.ts';
import type { Get } from '../../platform/store.ts';
import type { Participant } from '../../seats/participant.ts';
import type { NameRefusal, PhoneScreen } from './phoneView.ts';

export interface Phone {
  readonly device: Device;
  readonly token: string;
  /** Empty until its player has given one. */
  readonly name: string;
  readonly refusal: NameRefusal | null;
  readonly isAdmitted: boolean;
  /** False once its player has got up, until they ask for a seat again. */
  readonly wantsSeat: boolean;
  /** When it was last connected, on the app's clock. Null while it is. */
  readonly lostAt: number | null;
}

/** What an activity does with phones. Of several on the stack, the top one is asked first. */
export interface PhoneTable {
  /** Null leaves the phone to the activity beneath. */
  placeOf(phone: Phone, get: Get): PhonePlace | null;
  /**
   * Gives the phone a seat, or its own back, or a place in the queue. False leaves it to the one
   * beneath.
   */
  offerSeat(phone: Phone): boolean;
  /** Takes its seat, or its place in the queue. */
  unseat(device: Device): void;
  /** Null takes the name. Without this, the activity beneath decides. */
  takeName?(name: string, isClaim: boolean): NameRefusal | null;
  /** Where the phones are remembered through a crash. */
  readonly session?: { read(): PhoneSession | undefined; write(session: PhoneSession): void };
}

/** Where a phone stands just now: what it shows, and what it may do. */
export interface PhonePlace {
  readonly screen: PhoneScreen;
  readonly seat?: PhoneSeat;
}

export interface PhoneSeat {
  readonly cloth: ClothController;
  /** What was done in one turn does not count in the next. */
  readonly turn: string;
  now(): number;
  /** `at` is on the app's clock. */
  act(action: PhoneAction, at: number): void;
  /** Called again and again while its phone is not connected. */
  onLost(lostMs: number): void;
}

/** It has a name, and has been let in. */
export function hasJoined({ name, refusal, isAdmitted }: Phone): boolean {
  return name !== '' && !refusal && isAdmitted;
}

export function isAsking({ name, refusal, isAdmitted }: Phone): boolean {
  return name !== '' && !refusal && !isAdmitted;
}

/** A phone cannot choose a profile, not even by typing its name. */
export function playerOn({ name }: Phone): Pick<Participant, 'name' | 'profileId'> {
  return { name, profileId: null };
}

/** On its own phone, a seat obeys whatever is at hand there, and no phone learns of profiles. */
export function sentToPhone({
  profileId: _,
  controller,
  ...participant
}: Participant): Participant {
  return { ...participant, controller: { kind: controller.kind, device: null } };
}
