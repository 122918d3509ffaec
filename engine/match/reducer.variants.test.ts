import { describe, expect, test } from 'vitest';
import { HOUSE_MENU, houseDecks } from '../puzzle/decks.ts';
import { cardsLeft, pilesOnOffer } from './piles.ts';
import { nextTickAt } from './reducer.ts';
import { foldLimitOf } from './round.ts';
import { overSeeds, repeated, Table } from './testing/table.ts';

const HOUSE_ORDERS = ordersIn(Object.values(houseDecks()).flat());

function ordersIn(cards) {
  return new Set(cards.map(({ order }) => order));
}

const cardsOf = ({ match }) => match.piles.flatMap(({ cards }) => cards);
const beginner = (rounds) => ({ decks: { kind: 'beginner', rounds } });

/** What the starter may pick in each round of a solo game, which can outlast any other. */
function offersIn(changes, rounds) {
  const table = new Table(1, { timeLimitSeconds: 60, ...changes });
  return repeated(rounds, 'right').map((script) => {
    const offer = pilesOnOffer(table.match).join(' or ');
    table.playRounds(script);
    return offer;
  });
}

describe('the decks', () => {
  test('Standard lets the starter pick either deck each round', () => {
    const table = new Table(3);
    const drawn = ['advanced', 'basic', 'advanced'].map((pile) => {
      const { card } = table.play('quits quits quits', pile).round;
      table.clear();
      return card.deck;
    });
    expect(drawn).toEqual(['advanced', 'basic', 'advanced']);
  });

  test('Beginner for the whole match has only the basic cards', () => {
    expect(cardsOf(new Table(2, beginner(null))).map(({ deck }) => deck)).toEqual(
      repeated(22, 'basic'),
    );
    expect(offersIn(beginner(null), 22)).toEqual(repeated(22, 'basic'));
  });

  test('Beginner for some rounds offers the advanced deck after them', () => {
    expect(offersIn(beginner(2), 3)).toEqual(['basic', 'basic', 'basic or advanced']);
    expect(offersIn(beginner(22), 23).slice(-2)).toEqual(['basic', 'advanced']);
  });

  test('Mixed shuffles both decks into one, and leaves the starter no choice', () => {
    const mixed = (seed) => new Table(2, { decks: { kind: 'mixed' } }, seed);
    expect(pilesOnOffer(mixed(1).match)).toEqual(['mixed']);
    expect(ordersIn(cardsOf(mixed(1)))).toEqual(HOUSE_ORDERS);
    expect(overSeeds((seed) => mixed(seed).pick().round.card.deck)).toEqual(['advanced', 'basic']);
  });
});

describe('Solo', () => {
  const solo = (changes = {}, seed = 1) => new Table(1, { timeLimitSeconds: 30, ...changes }, seed);

  test('has one token, and a right serve costs nothing', () => {
    const table = solo().play('right');
    expect([table.round.tokens, table.outcomes, table.stars]).toEqual([1, ['right'], [3]]);
  });

  test('sets its limit anew for each order', () => {
    const table = solo().playRounds('right').after(100_000).deal();
    expect(nextTickAt(table.match)).toBe(table.now + 30_000);
  });

  describe.each([
    { slip: 'a wrong serve', script: 'wrong' },
    { slip: 'giving up', script: 'quits' },
    { slip: 'running out of time', script: '-' },
  ])('$slip', ({ script }) => {
    test('costs a star, and the card is discarded', () => {
      const table = solo().playRounds(script);
      expect([table.stars, cardsLeft(table.match.piles)]).toEqual([[2], 41]);
      expect(table.match.discards).toHaveLength(1);
    });

    test('costs the last star too, and loses the game', () => {
      const table = solo().playRounds(...repeated(3, script));
      expect([table.stars, table.result]).toEqual([[0], { winners: [], reason: 'soloLost' }]);
    });
  });

  test('starts a new game with all the cards, reshuffled', () => {
    const [first, second] = [1, 2].map((seed) => cardsOf(solo({}, seed)));
    expect(ordersIn(second)).toEqual(HOUSE_ORDERS);
    expect(second).not.toEqual(first);
  });

  test('is won by getting through the cards', () => {
    const table = solo().playRounds('wrong', ...repeated(40, 'right'));
    expect(table.phase).toBe('picking');
    expect(table.playRounds('quits').result).toEqual({ winners: [0], reason: 'soloWon' });
  });

  test('is lost when the last star goes with the last card', () => {
    const table = solo(beginner(null)).withCards(1).withStars(1).playRounds('wrong');
    expect(table.result.reason).toBe('soloLost');
  });
});

describe('Family', () => {
  const family = (familyRounds, seed = 1) => new Table(3, { familyRounds }, seed);

  test('takes no star and puts nobody out', () => {
    const table = family(9).withStars(1, 1, 0).playRounds('wrong quits -', 'quits quits quits');
    expect([table.stars, table.out]).toEqual([[1, 1, 0], []]);
  });

  test('lasts its set number of rounds, however they go', () => {
    const table = family(5).playRounds(...repeated(4, 'quits quits quits'));
    expect(table.phase).toBe('picking');
    expect(table.playRounds('quits quits quits').phase).toBe('over');
  });

  test('reshuffles the cards when it has more rounds than cards', () => {
    const table = family(50).playRounds(...repeated(43, 'right quits quits'));
    expect([table.phase, table.out, cardsLeft(table.match.piles)]).toEqual(['picking', [], 41]);
  });

  test('has a token for everybody', () => {
    const table = family(3).deal().serve(0, 1);
    expect([table.round.tokens, table.phase]).toEqual([3, 'folding']);
  });

  test('starts without stars', () => {
    expect(family(3).stars).toEqual([0, 0, 0]);
  });

  test('gives a star for a right serve, and one more for the first right one', () => {
    expect(family(3).play('right right right').stars).toEqual([2, 1, 1]);
    expect(family(3).play('wrong right right').stars).toEqual([0, 2, 1]);
    expect(family(3).deal().fill(0, 2).serve(2).after(1).serve(0).giveUp(1).stars).toEqual([
      1, 0, 2,
    ]);
  });

  test('is started by whoever has the fewest stars, then by lots', () => {
    const starters = (script) => overSeeds((seed) => family(3, seed).playRounds(script).starter);
    expect(starters('right wrong right')).toEqual([1]);
    expect(starters('quits right wrong')).toEqual([0, 2]);
  });

  test('is won by the most stars', () => {
    const { result } = family(2).playRounds('right right -', '- right right');
    expect(result).toEqual({ winners: [1], reason: 'mostStars' });
  });

  test('shares a tie', () => {
    const { result } = family(2).playRounds('right - -', '- - right');
    expect(result).toEqual({ winners: [0, 2], reason: 'mostStars' });
  });
});

describe('Fresh cards', () => {
  const fresh = (seed) => new Table(2, { freshCards: true }, seed);

  test('draws both decks anew for each match', () => {
    const [first, second] = [1, 2].map((seed) => fresh(seed).match.piles);
    expect(first.map(({ cards }) => cards.length)).toEqual([22, 20]);
    for (const [index, { cards }] of first.entries()) {
      expect(ordersIn(cards)).not.toEqual(ordersIn(second[index].cards));
    }
  });

  test('lays the same dishes out anew', () => {
    const menus = [1, 2].map((seed) => fresh(seed).match.menu);
    expect(new Set([HOUSE_MENU, ...menus].map(String)).size).toBe(3);
    expect(menus[0].toSorted()).toEqual(HOUSE_MENU.toSorted());
  });

  test('left off, the house decks and the house cloth are used', () => {
    expect(ordersIn(cardsOf(new Table(2)))).toEqual(HOUSE_ORDERS);
    expect(new Table(2).match.menu).toEqual(HOUSE_MENU);
  });
});

test.each([
  { decks: { kind: 'standard' }, offer: ['basic', 'advanced'] },
  { decks: { kind: 'mixed' }, offer: ['mixed'] },
  { decks: { kind: 'beginner', rounds: null }, offer: ['basic'] },
])('limits, Family and Fresh cards all combine with $decks.kind decks', ({ decks, offer }) => {
  const table = new Table(2, {
    decks,
    foldLimit: { kind: 'overPar', folds: 1 },
    timeLimitSeconds: 10,
    familyRounds: 1,
    freshCards: true,
  });
  expect(pilesOnOffer(table.match)).toEqual(offer);
  expect(cardsOf(table).some(({ order }) => !HOUSE_ORDERS.has(order))).toBe(true);
  table.deal();
  expect(foldLimitOf(table.match.settings, table.round)).toBe(table.round.card.par + 1);
  expect(table.fill(1).serve(1).wait(10_000).stars).toEqual([0, 2]);
  expect(table.result.winners).toEqual([1]);
});
