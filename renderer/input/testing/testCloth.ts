import { FRESH_HAND, handAfter, handRefusal } from '../../../engine/cloth/hand.ts';
import { formatMoves, parseMoves } from '../../../engine/cloth/notation.ts';
import { ClothAnimation } from '../../table/motion/clothAnimation.ts';

/** A cloth with no match around it, already folded by some moves. */
export class TestCloth {
  /** The time, which only a test moves on. */
  now = 0;
  animation = new ClothAnimation(() => this.now);
  hand = FRESH_HAND;
  foldLimit = Infinity;
  private given = 0;

  constructor(moves = '') {
    for (const move of parseMoves(moves)) this.act({ type: 'move', move }, 0);
    this.given = this.hand.history.length;
  }

  /** The moves made since. */
  get made() {
    return formatMoves(this.hand.history.slice(this.given).map(({ step }) => step.move));
  }

  mayFold() {
    return true;
  }

  allows(move) {
    return !handRefusal(this.hand, { type: 'move', move }, this.foldLimit);
  }

  act(action, at = 0) {
    if (handRefusal(this.hand, action, this.foldLimit)) return;
    this.hand = handAfter(this.hand, action, at);
    this.animation.follow(this.hand);
  }
}
