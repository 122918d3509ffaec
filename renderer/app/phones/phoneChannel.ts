import { shallow } from 'zustand/vanilla/shallow';
import { FRESH_HAND, type Hand, isHandAction } from '../../../engine/cloth/hand.ts';
import type { OwnMenu } from '../../art/dishes.ts';
import type { CarriedFlap, PhoneAction, PhoneMessage } from '../../platform/shell.ts';
import { derive, type Get, type Stop, type Store } from '../../platform/store.ts';
import { previewOf } from './carriedFlap.ts';
import type { PhonePlace, PhoneSeat } from './phoneTable.ts';
import type { PhoneView } from './phoneView.ts';

export interface Situation extends PhonePlace {
  readonly name: string;
  readonly ownMenu: OwnMenu | null;
}

/** Keeps one phone and its seat in step: it does the phone's actions, and says what it is to show. */
export class PhoneChannel {
  private readonly situation: Store<Situation & { hand: Hand }>;
  private readonly stopWatching: Stop;
  private done = 0;
  private epoch = 0;
  /** The seat as the phone knows it, or will once its own actions are done. */
  private known: Pick<Partial<PhoneSeat>, 'cloth' | 'turn'> & { hand: Hand } = { hand: FRESH_HAND };
  private isCarrying = false;
  private sent = { situation: {}, numbers: '', text: '' };

  constructor(situationOf: (get: Get) => Situation, onChange: () => void) {
    this.situation = derive((get) => {
      const situation = situationOf(get);
      return { ...situation, hand: situation.seat ? get(situation.seat.cloth.hand) : FRESH_HAND };
    });
    this.stopWatching = this.situation.subscribe(onChange);
  }

  get seat(): PhoneSeat | undefined {
    return this.situation.getState().seat;
  }

  get isAskedForName(): boolean {
    return this.situation.getState().screen.type === 'name';
  }

  /** False for an action that has been done before. */
  isNew({ number }: Extract<PhoneMessage, { type: 'act' }>): boolean {
    const isNew = number > this.done;
    if (isNew) this.done = number;
    return isNew;
  }

  act(action: PhoneAction, epoch: number, at: number): void {
    const { seat } = this;
    this.noteChanges();
    if (!seat || epoch !== this.epoch) return;
    seat.act(action, at);
    if (!isHandAction(action)) return;
    const hand = seat.cloth.hand.getState();
    // It was refused, and the phone may have gone on from a cloth that never was.
    if (hand === this.known.hand) this.epoch++;
    this.known = { ...this.known, hand };
  }

  carry(flap: CarriedFlap | null): void {
    const cloth = this.seat?.cloth;
    this.noteChanges();
    const preview =
      flap && cloth?.mayFold()
        ? previewOf(flap, cloth.animation.pose.cloth, cloth.animation.preview)
        : null;
    if (preview) cloth?.animation.hold(preview);
    else this.letGo();
    this.isCarrying = preview !== null;
  }

  /** The text of a `PhoneView`, or null if the phone has it already. */
  takeNews(): string | null {
    this.noteChanges();
    const situation = this.situation.getState();
    const { done, epoch } = this;
    const numbers = `${done} ${epoch}`;
    if (situation === this.sent.situation && numbers === this.sent.numbers) return null;

    const { name, screen, ownMenu, hand, seat } = situation;
    const moves = hand.history.map(({ step }) => step.move);
    const view: Omit<PhoneView, 'now'> = {
      name,
      screen,
      ownMenu,
      hand: { moves, folds: hand.folds },
      done,
      epoch,
    };
    const text = JSON.stringify(view);
    const isNews = text !== this.sent.text;
    this.sent = { situation, numbers, text };
    return isNews ? JSON.stringify({ ...view, now: seat?.now() ?? 0 }) : null;
  }

  /** The phone has gone, or is back and may know nothing. */
  startOver(): void {
    this.letGo();
    this.sent = { situation: {}, numbers: '', text: '' };
  }

  dispose(): void {
    this.letGo();
    this.stopWatching();
  }

  private noteChanges(): void {
    const { seat, hand } = this.situation.getState();
    const now = { cloth: seat?.cloth, turn: seat?.turn, hand };
    const hasChanged = !shallow(now, this.known);
    if (hasChanged || !seat?.cloth.mayFold()) this.letGo();
    if (hasChanged) this.epoch++;
    this.known = now;
  }

  private letGo(): void {
    if (this.isCarrying) this.known.cloth?.animation.letGo();
    this.isCarrying = false;
  }
}
