// Looks for the slowest hints there are, and prints them. Given one of those as its argument, it
// prints how long that takes as the first hint of a process.

import { extentOf, FLAT } from '../../../engine/cloth/cloth.ts';
import { FRESH_HAND, type Hand, handAfter } from '../../../engine/cloth/hand.ts';
import { type Move, turnOver } from '../../../engine/cloth/move.ts';
import { foldsOfAllLayers, keyOf } from '../../../engine/cloth/testing/allCloths.ts';
import { randomHand } from '../../../engine/cloth/testing/randomHand.ts';
import { Dice, luckOf } from '../../../engine/dice.ts';
import { houseDecks } from '../../../engine/puzzle/decks.ts';
import { hintFor } from '../../../engine/puzzle/hints.ts';
import { allCards, type Card, solve } from '../../../engine/puzzle/orders.ts';
import { wayOn } from '../../../engine/puzzle/wayOn.ts';

/** Cloths of this many cells have the largest searches, and are tried with every order. */
const LARGE = 8;
const KEPT_OF_EACH_KIND = 4;
const RETRIES = 4;
/** In a game, the decks are solved long before any hint, and V8's threads are done with them. */
const AFTER_DECKS_MS = 100;

type SlowHint = { moves: Move[]; order: Card['order']; foldsLeft: number | null; ms: number };
export type Sweep = { cloths: number; hints: number; slowest: SlowHint[] };

const afterMove = (hand: Hand, move: Move): Hand => handAfter(hand, { type: 'move', move }, 0);

/** A player's hint has no fold limit. With a limit, this times a bot's search. */
function timeHint(hand: Hand, card: Card, foldsLeft: number | null): number {
  const startedAt = performance.now();
  if (foldsLeft === null) hintFor(hand, card);
  else wayOn(hand, card.order, foldsLeft);
  return performance.now() - startedAt;
}

/** Every cloth there is, with a history that leads to it. */
function everyHand(): Hand[] {
  const hands = new Map([[keyOf(FLAT), FRESH_HAND]]);
  for (const hand of hands.values()) {
    const { cloth } = hand;
    for (const move of [...foldsOfAllLayers(cloth), turnOver(cloth, 'E'), turnOver(cloth, 'S')]) {
      const after = afterMove(hand, move);
      if (!hands.has(keyOf(after.cloth))) hands.set(keyOf(after.cloth), after);
    }
  }
  return [...hands.values()];
}

function addSlowest(sweep: Sweep, hands: Hand[], cardsFor: (n: number) => readonly Card[]): void {
  const slowest: SlowHint[] = [];
  for (const [index, hand] of hands.entries()) {
    for (const card of cardsFor(index)) {
      // One fold fewer than par rules out flattening, so the whole history is searched.
      for (const foldsLeft of [null, card.par - 1]) {
        const toBeat = slowest[KEPT_OF_EACH_KIND - 1]?.ms ?? 0;
        let ms = Infinity;
        // A hint that is slow only once was held up by the scheduler or by the garbage collector.
        for (let retry = 0; retry <= RETRIES && ms > toBeat; retry++)
          ms = Math.min(ms, timeHint(hand, card, foldsLeft));
        sweep.hints++;
        if (ms <= toBeat) continue;
        const moves = hand.history.map(({ step }) => step.move);
        slowest.push({ moves, order: card.order, foldsLeft, ms });
        slowest.sort((a, b) => b.ms - a.ms).splice(KEPT_OF_EACH_KIND);
      }
    }
  }
  sweep.slowest.push(...slowest);
}

if (process.argv[2]) {
  const { moves, order, foldsLeft }: SlowHint = JSON.parse(process.argv[2]);
  houseDecks();
  const [card, hand] = [solve(order) as Card, moves.reduce(afterMove, FRESH_HAND)];
  setTimeout(() => console.log(timeHint(hand, card, foldsLeft)), AFTER_DECKS_MS);
} else {
  const [cards, hands, dice] = [allCards(), everyHand(), new Dice(luckOf(1))];
  const hardest = cards.filter(({ par }) => par === cards[cards.length - 1].par);
  const large = hands.filter(({ cloth }) => extentOf(cloth).x * extentOf(cloth).y >= LARGE);
  const long = Array.from({ length: 10 }, () => randomHand(dice, 200));
  const sweep: Sweep = { cloths: hands.length, hints: 0, slowest: [] };
  addSlowest(sweep, hands, (n) => [cards[n % cards.length], hardest[n % hardest.length]]);
  addSlowest(sweep, large, () => cards);
  addSlowest(sweep, long, () => cards);
  console.log(JSON.stringify(sweep));
}
