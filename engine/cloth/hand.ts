import { type Cloth, FLAT } from './cloth.ts';
import { faultOf, type Move, type Step, stepOf } from './move.ts';

/** An undo this soon after its fold counts as a slip, and the fold is not counted. */
export const SLIP_MS = 1500;

/** A cloth in a player's hands: how it lies, how it got there, and the folds spent on it. */
export interface Hand {
  readonly cloth: Cloth;
  /** The steps since the cloth was last flattened, less those undone. */
  readonly history: readonly { readonly step: Step; readonly at: number }[];
  readonly folds: number;
}

export type HandAction =
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'undo' }
  | { readonly type: 'flatten' };

export type HandRefusal = 'illegalMove' | 'foldLimit' | 'nothingToUndo';

export const FRESH_HAND: Hand = { cloth: FLAT, history: [], folds: 0 };

export function isHandAction(action: { readonly type: string }): action is HandAction {
  return ['move', 'undo', 'flatten'].includes(action.type);
}

export function handRefusal(hand: Hand, action: HandAction, foldLimit: number): HandRefusal | null {
  if (action.type !== 'move') return hand.history.length === 0 ? 'nothingToUndo' : null;
  if (faultOf(hand.cloth, action.move)) return 'illegalMove';
  return hand.folds >= foldLimit && stepOf(hand.cloth, action.move).closes ? 'foldLimit' : null;
}

/** The hand after an action that `handRefusal` allows, done at a time in milliseconds. */
export function handAfter(hand: Hand, action: HandAction, at: number): Hand {
  switch (action.type) {
    case 'move': {
      const step = stepOf(hand.cloth, action.move);
      return {
        cloth: step.after,
        history: [...hand.history, { step, at }],
        folds: hand.folds + (step.closes ? 1 : 0),
      };
    }
    case 'undo': {
      const last = hand.history[hand.history.length - 1];
      const wasSlip = last.step.closes && at - last.at <= SLIP_MS;
      return {
        cloth: last.step.before,
        history: hand.history.slice(0, -1),
        folds: hand.folds - (wasSlip ? 1 : 0),
      };
    }
    case 'flatten':
      return { ...FRESH_HAND, folds: hand.folds };
  }
}
