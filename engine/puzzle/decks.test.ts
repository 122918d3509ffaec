import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALL_TILES, sizeOf, tileSet, tilesOf } from '../cloth/tiles.ts';
import { Dice, luckOf } from '../dice.ts';
import { freshDecks, HOUSE_MENU, houseDecks } from './decks.ts';
import { allCards } from './orders.ts';

const DECKS = [
  { deck: 'basic', count: 22, sizes: [1, 2, 3, 4] },
  { deck: 'advanced', count: 20, sizes: [2, 3, 4] },
];

const distinct = (values) => [...new Set(values)].sort();
const catalogueOf = (deck) => allCards().filter((card) => card.deck === deck);
const drawnWith = (seed) => freshDecks(new Dice(luckOf(seed)));

function expectDeck(cards, deck, count) {
  expect(cards).toHaveLength(count);
  expect(distinct(cards.map(({ order }) => order))).toHaveLength(count);
  expect(catalogueOf(deck)).toEqual(expect.arrayContaining([...cards]));
}

test('the house cloth has 16 different dishes, each with its picture', () => {
  const pictures = readdirSync(new URL('../../assets/dishes', import.meta.url));
  expect(HOUSE_MENU).toHaveLength(16);
  expect(distinct(HOUSE_MENU)).toHaveLength(16);
  expect(pictures).toEqual(expect.arrayContaining(HOUSE_MENU.map((dish) => `${dish}.svg`)));
});

describe.each(DECKS)('the $deck house deck', ({ deck, count, sizes }) => {
  const cards = houseDecks()[deck];

  test(`is ${count} different orders of its kind`, () => {
    expectDeck(cards, deck, count);
  });

  test(`has orders of ${sizes.join(', ')} dishes`, () => {
    expect(distinct(cards.map(({ order }) => sizeOf(order)))).toEqual(sizes);
  });

  test('uses every dish', () => {
    expect(tilesOf(tileSet(cards.flatMap(({ order }) => tilesOf(order))))).toEqual(ALL_TILES);
  });

  test('has every par that its kind can have', () => {
    const parsOf = (some) => distinct(some.map(({ par }) => par));
    expect(parsOf(cards)).toEqual(parsOf(catalogueOf(deck)));
  });
});

describe('fresh decks', () => {
  test.each(DECKS)('have $count different $deck orders', ({ deck, count }) => {
    for (const seed of [1, 2, 3]) expectDeck(drawnWith(seed)[deck], deck, count);
  });

  test('depend on the dice alone', () => {
    expect(drawnWith(1)).toEqual(drawnWith(1));
    expect(drawnWith(1)).not.toEqual(drawnWith(2));
  });

  test('sooner or later hold every one of the 430 orders', () => {
    const draws = Array.from({ length: 200 }, (_, seed) => Object.values(drawnWith(seed)));
    expect(distinct(draws.flat(2).map(({ order }) => order))).toHaveLength(430);
  });
});
