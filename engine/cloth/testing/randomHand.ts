import type { Dice } from '../../dice.ts';
import { FRESH_HAND, type Hand, handAfter } from '../hand.ts';
import { everyStep } from './everyStep.ts';

/** A hand after this many moves of any kind. It opens as often as not, or it would soon be tiny. */
export function randomHand(dice: Dice, moves: number): Hand {
  let hand = FRESH_HAND;
  while (hand.history.length < moves) {
    const steps = everyStep(hand.cloth);
    const openings = steps.filter(({ opens, closes }) => opens && !closes);
    const { move } = dice.pick(openings.length > 0 && dice.chance(0.5) ? openings : steps);
    hand = handAfter(hand, { type: 'move', move }, 0);
  }
  return hand;
}
