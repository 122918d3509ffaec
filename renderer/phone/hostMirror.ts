import { createStore } from 'zustand/vanilla';
import {
  FRESH_HAND,
  type Hand,
  handAfter,
  handRefusal,
  isHandAction,
} from '../../engine/cloth/hand.ts';
import { isSameMove } from '../../engine/cloth/move.ts';
import type { PhoneView, SentHand } from '../app/phones/phoneView.ts';
import type { Clock } from '../platform/clock.ts';
import type { CarriedFlap, PhoneAction, PhoneMessage } from '../platform/shell.ts';
import type { Stop } from '../platform/store.ts';

/** About thirty a second, which the big screen's springs smooth out. */
const BETWEEN_FLAPS_MS = 33;
/** They are sent together when the signal is back, and must stay within the server's rate. */
const MOST_PENDING = 60;

type Act = Extract<PhoneMessage, { type: 'act' }>;

export interface MirrorState {
  /** Null until the game has been heard. */
  readonly view: PhoneView | null;
  readonly receivedAt: number;
  /** The game's, and ahead of it by this phone's own actions. */
  readonly hand: Hand;
  /** Actions that the game has not answered yet. */
  readonly pending: readonly Act[];
}

const NOTHING: MirrorState = { view: null, receivedAt: 0, hand: FRESH_HAND, pending: [] };

/** The phone's copy of its seat. A fold shows in it at once, and the game has the last word. */
export class HostMirror {
  readonly state = createStore<MirrorState>(() => NOTHING);
  private isHeard = false;
  private lastNumber = 0;
  private flap: { value: CarriedFlap | null; isSent: boolean } = { value: null, isSent: true };
  private cancelFlapWait: Stop | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly send: (message: PhoneMessage) => void,
  ) {}

  /** The match's time. It is behind by as long as a view takes to arrive. */
  now(): number {
    const { view, receivedAt } = this.state.getState();
    const isPaused = view?.screen.type === 'match' && view.screen.isPaused;
    return (view?.now ?? 0) + (isPaused ? 0 : this.clock.now() - receivedAt);
  }

  receive(view: PhoneView): void {
    const before = this.state.getState();
    const isSameEpoch = view.epoch === (before.view ?? view).epoch;
    const pending = isSameEpoch ? before.pending.filter(({ number }) => number > view.done) : [];
    const isAhead = pending.some(({ action }) => isHandAction(action));
    const hand = isAhead ? before.hand : handOf(view.hand, before.hand);
    this.lastNumber = Math.max(this.lastNumber, view.done);
    if (!this.isHeard) for (const act of pending) this.send(act);
    this.isHeard = true;
    this.state.setState({ view, receivedAt: this.clock.now(), hand, pending });
  }

  /** `at` is when the finger did it. */
  act(action: PhoneAction, at: number = this.clock.now(), foldLimit = Infinity): void {
    const { view, hand, pending } = this.state.getState();
    if (pending.length >= MOST_PENDING) return;
    const act: Act = {
      type: 'act',
      action,
      at,
      number: ++this.lastNumber,
      epoch: view?.epoch ?? 0,
    };
    // The big screen lands the flap from where it last saw it.
    this.sendFlap();
    if (this.isHeard) this.send(act);
    const isDone = isHandAction(action) && !handRefusal(hand, action, foldLimit);
    this.state.setState({
      hand: isDone ? handAfter(hand, action, at) : hand,
      pending: [...pending, act],
    });
  }

  carry(value: CarriedFlap | null): void {
    if (JSON.stringify(value) === JSON.stringify(this.flap.value)) return;
    this.flap = { value, isSent: false };
    if (!this.cancelFlapWait) this.sendFlap();
  }

  noteLost(): void {
    this.isHeard = false;
  }

  reset(): void {
    this.noteLost();
    this.state.setState(NOTHING);
  }

  private sendFlap(): void {
    if (this.flap.isSent) return;
    this.flap.isSent = true;
    if (this.isHeard) this.send({ type: 'carry', flap: this.flap.value });
    this.cancelFlapWait?.();
    this.cancelFlapWait = this.clock.after(BETWEEN_FLAPS_MS, () => {
      this.cancelFlapWait = null;
      this.sendFlap();
    });
  }
}

/** It keeps the steps that `shown` has already, so that only what differs is animated. */
function handOf({ moves, folds }: SentHand, shown: Hand): Hand {
  const differing = shown.history.findIndex(
    ({ step }, index) => !moves[index] || !isSameMove(step.move, moves[index]),
  );
  if (differing < 0 && shown.history.length === moves.length && shown.folds === folds) return shown;
  if (moves.length === 0 && folds === 0) return FRESH_HAND;
  const history = differing < 0 ? shown.history : shown.history.slice(0, differing);
  const kept: Hand = { cloth: history.at(-1)?.step.after ?? FRESH_HAND.cloth, history, folds };
  const hand = moves
    .slice(history.length)
    .reduce((before, move) => handAfter(before, { type: 'move', move }, -Infinity), kept);
  return { ...hand, folds };
}
