import { expect, test } from 'vitest';
import { FLAT, visible } from '../cloth/cloth.ts';
import { stepOf } from '../cloth/move.ts';
import { parseOrder } from '../cloth/notation.ts';
import { tilesOf } from '../cloth/tiles.ts';
import { Dice, luckOf } from '../dice.ts';
import { HOUSE_MENU } from '../puzzle/decks.ts';
import { solve } from '../puzzle/orders.ts';
import { ideaOf, mirrorImageOf } from './ideas.ts';
import { journey } from './journey.ts';

const dishesOf = ({ order }, menu) => new Set(tilesOf(order).map((tile) => menu[tile]));

test('a mirror image orders the same dishes of the same cloth, and is as hard', () => {
  const dice = new Dice(luckOf(1));
  for (const card of journey().cards) {
    const { card: image, menu } = mirrorImageOf(card, card.order, dice);
    expect(dishesOf(image, menu)).toEqual(dishesOf(card, HOUSE_MENU));
    expect(new Set(menu)).toEqual(new Set(HOUSE_MENU));
    expect([ideaOf(image.order), image.par, image.deck]).toEqual([
      ideaOf(card.order),
      card.par,
      card.deck,
    ]);
    const folded = image.solution.reduce((cloth, move) => stepOf(cloth, move).after, FLAT);
    expect(visible(folded)).toBe(image.order);
  }
});

test.each([
  ['a1 b1', 'c1 d1', ['a1 a2', 'a3 a4', 'd1 d2', 'd3 d4', 'a4 b4', 'c4 d4']],
  ['a1 b1 c1 d1', 'a4 b4 c4 d4', ['a1 a2 a3 a4', 'd1 d2 d3 d4']],
  ['a2 b2 c2 d2', 'a2 b2 c2 d2', ['a3 b3 c3 d3', 'b1 b2 b3 b4', 'c1 c2 c3 c4']],
  ['b2 c2 b3 c3', 'b2 c2 b3 c3', ['b2 c2 b3 c3']],
])('%s, last dealt as %s, comes as any of %j', (order, last, images) => {
  const [card, dice] = [solve(parseOrder(order)), new Dice(luckOf(1))];
  const dealt = Array.from({ length: 60 }, () => mirrorImageOf(card, parseOrder(last), dice));
  expect(new Set(dealt.map(({ card }) => card.order))).toEqual(
    new Set(images.map((image) => parseOrder(image))),
  );
});
