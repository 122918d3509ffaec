import { describe, expect, test } from 'vitest';
import { FLAT } from '../cloth/cloth.ts';
import { FRESH_HAND } from '../cloth/hand.ts';
import { parseCloth, parseMove } from '../cloth/notation.ts';
import { HOUSE_MENU } from '../puzzle/decks.ts';
import { COUNTDOWN_MS, WHO_COOKED_MS } from './match.ts';
import { pilesOnOffer } from './piles.ts';
import { nextTickAt, reduce } from './reducer.ts';
import { overSeeds, Table } from './testing/table.ts';

const ASKS = { asksWhoCooked: true };
const SOLO = { timeLimitSeconds: 60 };
const folding = (seat) => ({ type: 'move', seat, move: parseMove('E1+') });

describe('the pieces', () => {
  test.each([1, 2, 3, 4, 5])('each of %d players has a flat cloth and three stars', (seats) => {
    const { players, menu } = new Table(seats, SOLO).match;
    expect(players).toEqual(new Array(seats).fill({ stars: 3, out: false, hand: FRESH_HAND }));
    expect(menu).toEqual(HOUSE_MENU);
  });

  test('the 22 basic and 20 advanced cards lie in piles of their own', () => {
    const piles = new Table(2).match.piles.map(({ name, cards }) => [
      name,
      cards.map(({ deck }) => deck),
    ]);
    expect(piles).toEqual([
      ['basic', new Array(22).fill('basic')],
      ['advanced', new Array(20).fill('advanced')],
    ]);
  });

  test.each(['basic', 'advanced'])('the %s pile is shuffled', (pile) => {
    const topCards = overSeeds((seed) => new Table(2, {}, seed).pick(pile).round.card.order);
    expect(topCards.length).toBeGreaterThan(10);
  });

  test('there is one token fewer than players, but a solo game has one', () => {
    const tokens = [1, 2, 3, 4, 5].map((seats) => new Table(seats, SOLO).pick().round.tokens);
    expect(tokens).toEqual([1, 1, 2, 3, 4]);
  });
});

describe('the starter', () => {
  test('picks the deck, and nobody else may', () => {
    const table = new Table(2);
    const other = { type: 'pick', seat: 1 - table.starter, pile: 'basic' };
    expect(table.refusalOf(other)).toBe('notTheStarter');
    expect(table.pick('advanced').round.card.deck).toBe('advanced');
  });

  test('of the first round is whoever is named as the last to cook', () => {
    const named = (seed) => new Table(4, ASKS, seed).act({ type: 'nameStarter', seat: 2 }).starter;
    expect(new Table(4, ASKS).phase).toBe('asking');
    expect(overSeeds(named)).toEqual([2]);
  });

  test('is drawn by lots when nobody answers in time', () => {
    expect(new Table(3, ASKS).wait(WHO_COOKED_MS - 1).phase).toBe('asking');
    const drawn = (seed) => new Table(3, ASKS, seed).wait(WHO_COOKED_MS).starter;
    expect(overSeeds(drawn)).toEqual([0, 1, 2]);
  });

  test('is drawn by lots when the players ask for that', () => {
    const drawn = (seed) => new Table(3, ASKS, seed).act({ type: 'nameStarter', seat: null });
    expect(overSeeds((seed) => drawn(seed).starter)).toEqual([0, 1, 2]);
  });

  test('is drawn by lots at once where the game does not ask, as in a rematch', () => {
    const drawn = (seed) => new Table(3, { asksWhoCooked: false }, seed).starter;
    expect(overSeeds(drawn)).toEqual([0, 1, 2]);
  });

  test('of a solo game is not asked for', () => {
    expect(new Table(1, { ...SOLO, ...ASKS }).match.phase).toEqual({ name: 'picking', starter: 0 });
  });

  test('cannot pick an empty deck', () => {
    const table = new Table(2).withCards(1).play('right -', 'basic').clear();
    const basic = { type: 'pick', seat: table.starter, pile: 'basic' };
    expect(pilesOnOffer(table.match)).toEqual(['advanced']);
    expect(table.refusalOf(basic)).toBe('pileNotOnOffer');
  });
});

describe('the reveal', () => {
  test('turns up the top card of the picked deck when the count is over', () => {
    const table = new Table(2).after(500);
    const [top, ...rest] = table.match.piles[1].cards;
    expect(table.pick('advanced').wait(COUNTDOWN_MS - 1).phase).toBe('countdown');
    expect(table.wait(1).phase).toBe('folding');
    expect(table.round.card).toBe(top);
    expect(table.match.piles[1].cards).toEqual(rest);
  });

  test('comes before any fold, even one that is reported after it', () => {
    const table = new Table(2);
    expect(table.refusalOf(folding(0))).toBe('wrongPhase');
    expect(table.pick().refusalOf(folding(0))).toBe('wrongPhase');
    expect(table.waitOutTheClock().refusalOf(folding(0), table.now - 1)).toBe('tooEarly');
    expect(table.refusalOf(folding(0))).toBeNull();
  });

  test('leaves the card up through the check', () => {
    const table = new Table(2).deal();
    const { card } = table.round;
    expect(table.serve(0).wait(600_000).phase).toBe('check');
    expect(table.round.card).toBe(card);
  });
});

describe('folding', () => {
  test('is open to everybody at once, each on their own cloth', () => {
    const table = new Table(3).deal().fold(2, 'E1+').fold(0, 'S2-').fold(2, 'N1+');
    expect(table.match.players.map(({ hand }) => hand.cloth)).toEqual(
      ['S2-', '', 'E1+ N1+'].map(parseCloth),
    );
  });

  test('may be undone and begun again at will', () => {
    const table = new Table(2).deal().fold(0, 'E1+ S1+').act({ type: 'undo', seat: 0 });
    expect(table.match.players[0].hand.cloth).toEqual(parseCloth('E1+'));
    expect(table.act({ type: 'flatten', seat: 0 }).match.players[0].hand.cloth).toEqual(FLAT);
    expect(table.fill(0).serve(0).outcomes).toEqual(['right', 'noToken']);
  });
});

test('after the check the card is discarded, the tokens go back and the cloths lie flat', () => {
  const table = new Table(3).deal().fold(2, 'E1+').fill(0, 1).serve(0, 1);
  const { card } = table.round;
  table.clear();
  expect(table.match.discards).toEqual([card]);
  expect(table.match.piles.flatMap(({ cards }) => cards)).not.toContain(card);
  expect(table.match.players.map(({ hand }) => hand)).toEqual(new Array(3).fill(FRESH_HAND));
  expect(table.deal().round).toMatchObject({ tokens: 2, serves: [] });
});

describe('a tick', () => {
  test('passes every deadline up to its time', () => {
    const table = new Table(2, { timeLimitSeconds: 10 }).pick().wait(COUNTDOWN_MS + 10_000);
    expect(table.outcomes).toEqual(['outOfTime', 'outOfTime']);
  });

  test('changes nothing while the match waits for a player, however late it is', () => {
    for (const { match } of [new Table(2), new Table(2).deal(), new Table(2).play('right -')]) {
      expect(nextTickAt(match)).toBeNull();
      expect(reduce(match, { type: 'tick', at: Infinity })).toBe(match);
    }
  });
});
