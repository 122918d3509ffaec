import { create } from 'zustand';
import { FRESH_HAND, type Hand, handAfter, handRefusal } from '../../engine/cloth/hand.ts';
import type { Hands } from '../input/place.ts';
import { Mat } from '../motion/mat.ts';

export const usePracticeHand = create<Hand>(() => FRESH_HAND);

/** The cloth on the title screen: no order, no limit, no referee. */
export const practiceHands: Hands = {
  mat: new Mat(),
  mayFold: () => true,
  allows: () => true,
  act: (action, at) => {
    const hand = usePracticeHand.getState();
    if (action.type === 'serve' || action.type === 'giveUp') return;
    if (!handRefusal(hand, action, Infinity)) usePracticeHand.setState(handAfter(hand, action, at));
  },
};

usePracticeHand.subscribe((hand) => practiceHands.mat.follow(hand));
