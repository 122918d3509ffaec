import { extentOf, FLAT } from '../../../engine/cloth/cloth.ts';
import { FRESH_HAND, type Hand } from '../../../engine/cloth/hand.ts';
import { turnOver } from '../../../engine/cloth/move.ts';
import { foldsOfAllLayers, keyOf } from '../../../engine/cloth/testing/allCloths.ts';
import { randomHand } from '../../../engine/cloth/testing/randomHand.ts';
import { Dice, luckOf } from '../../../engine/dice.ts';
import { allCards, type Card } from '../../../engine/puzzle/orders.ts';
import { afterMove, type HintCase, timeHint } from './hintCase.ts';

// Looks for the slowest hints there are, and prints them.

/** Cloths of this many cells have the largest searches, and are tried with every order. */
const LARGE = 8;
const LONG_HANDS = { count: 10, moves: 200 };
const KEPT_OF_EACH_KIND = 4;
const RETRIES = 4;

export interface Sweep {
  readonly cloths: number;
  readonly hints: number;
  readonly slowest: readonly (HintCase & { readonly ms: number })[];
}

/** Every cloth there is, with a history that leads to it. */
function everyHand(): Hand[] {
  const hands = new Map([[keyOf(FLAT), FRESH_HAND]]);
  for (const hand of hands.values()) {
    const { cloth } = hand;
    for (const move of [...foldsOfAllLayers(cloth), turnOver(cloth, 'E'), turnOver(cloth, 'S')]) {
      const after = afterMove(hand, move);
      const key = keyOf(after.cloth);
      if (!hands.has(key)) hands.set(key, after);
    }
  }
  return [...hands.values()];
}

let hints = 0;

/** One fold fewer than par rules out flattening, and so has the whole history searched. */
function slowestOf(
  hands: readonly Hand[],
  cardsFor: (index: number) => readonly Card[],
): Sweep['slowest'] {
  let slowest: Sweep['slowest'] = [];
  for (const [index, hand] of hands.entries()) {
    for (const card of cardsFor(index)) {
      for (const foldsLeft of [null, card.par - 1]) {
        const toBeat = slowest[KEPT_OF_EACH_KIND - 1]?.ms ?? 0;
        let ms = timeHint(hand, card, foldsLeft);
        hints++;
        // A hint that is slow only once was held up by the scheduler or by the garbage collector.
        for (let retry = 0; retry < RETRIES && ms > toBeat; retry++)
          ms = Math.min(ms, timeHint(hand, card, foldsLeft));
        if (ms <= toBeat) continue;
        const moves = hand.history.map(({ step }) => step.move);
        slowest = [...slowest, { moves, order: card.order, foldsLeft, ms }]
          .sort((a, b) => b.ms - a.ms)
          .slice(0, KEPT_OF_EACH_KIND);
      }
    }
  }
  return slowest;
}

const cards = allCards();
const hardest = cards.filter(({ par }) => par === cards[cards.length - 1].par);
const hands = everyHand();
const large = hands.filter(({ cloth }) => extentOf(cloth).x * extentOf(cloth).y >= LARGE);
const dice = new Dice(luckOf(1));
const long = Array.from({ length: LONG_HANDS.count }, () => randomHand(dice, LONG_HANDS.moves));

const slowest = [
  ...slowestOf(hands, (index) => [cards[index % cards.length], hardest[index % hardest.length]]),
  ...slowestOf(large, () => cards),
  ...slowestOf(long, () => cards),
];
console.log(JSON.stringify({ cloths: hands.length, hints, slowest } satisfies Sweep));
