import { describe, expect, test } from 'vitest';
import { cardsLeft } from './piles.ts';
import { winnersWithStars } from './standings.ts';
import { overSeeds, repeated, Table } from './testing/table.ts';

const MIXED = { decks: { kind: 'mixed' } };

function nextStarters(stars, script) {
  const table = (seed) => new Table(stars.length, {}, seed).withStars(...stars);
  return overSeeds((seed) => table(seed).playRounds(script).starter);
}

/** A match whose last card has just been played. */
function outOfCards(stars, script, seed = 1) {
  return new Table(stars.length, MIXED, seed)
    .withCards(1)
    .withStars(...stars)
    .playRounds(script);
}

describe('a player with no stars', () => {
  const table = () => new Table(4).withStars(3, 1, 3, 3).playRounds('right - right right').deal();

  test('is out: neither serves nor is checked', () => {
    expect(table().out).toEqual([1]);
    expect(table().refusalOf({ type: 'serve', seats: [1] })).toBe('notFolding');
    expect(
      table()
        .serve(0, 2)
        .check.verdicts.map(({ seat }) => seat),
    ).toEqual([0, 2, 3]);
  });

  test('takes a token along', () => {
    expect(table().round.tokens).toBe(2);
  });
});

describe('the next starter', () => {
  test('is the player who lost a star, though another has fewer', () => {
    expect(nextStarters([1, 3, 3], 'right right -')).toEqual([2]);
  });

  test('is, of several losers, the one with the fewest stars', () => {
    expect(nextStarters([3, 2, 1, 1], 'wrong wrong right -')).toEqual([1]);
  });

  test('is drawn by lots among losers with equally few', () => {
    expect(nextStarters([2, 3, 2, 1], 'wrong wrong wrong -')).toEqual([0, 2]);
  });

  test('is a loser who is still in, when another went out', () => {
    expect(nextStarters([1, 3, 1, 1], 'wrong wrong right -')).toEqual([1]);
  });

  test('is whoever has the fewest stars when every loser is out, then by lots', () => {
    expect(nextStarters([3, 2, 1], 'right right -')).toEqual([1]);
    expect(nextStarters([2, 3, 2, 1], 'right right right -')).toEqual([0, 2]);
  });

  test('stays the same when nobody lost a star', () => {
    const stays = (seed) => {
      const table = new Table(3, {}, seed).withStars(1, 1, 1);
      return table.starter === table.playRounds('quits quits quits').starter;
    };
    expect(overSeeds(stays)).toEqual([true]);
  });
});

describe('the end', () => {
  test('comes at once when only one player has a star', () => {
    const table = new Table(2).playRounds('right -', 'right -');
    expect(table.phase).toBe('picking');
    expect(table.play('right -').result).toEqual({ winners: [0], reason: 'lastStar' });
    expect(table.clear().match.phase).toEqual({ name: 'over', result: table.result });
  });

  test('can put several players out together', () => {
    const { result } = new Table(3).withStars(1, 1, 1).play('wrong - wrong');
    expect(result).toEqual({ winners: [1], reason: 'lastStar' });
  });

  test('goes to the most stars when the cards run out first', () => {
    const { result } = outOfCards([2, 3, 3], 'right right -');
    expect(result).toEqual({ winners: [1], reason: 'mostStars' });
  });

  test('does not come while one deck still has cards', () => {
    const table = new Table(2).withCards(1).playRounds('right -');
    expect(table.phase).toBe('picking');
    expect(table.playRounds('right -').result.reason).toBe('mostStars');
  });

  test('of the longest match there can be comes with the 22nd card', () => {
    // A round costs a star unless all are on their last, and then two in three may be spared.
    const table = new Table(5, { decks: { kind: 'beginner', rounds: null } });
    const script = (wordFor) => [0, 1, 2, 3, 4].map(wordFor).join(' ');
    const losing = (loser) => script((seat) => (seat === loser ? 'wrong' : '-'));
    for (let seat = 0; seat < 5; seat++) table.playRounds(losing(seat), losing(seat));
    for (let seat = 0; seat < 4; seat++) {
      const allQuit = script((other) => (other < seat ? '-' : 'quits'));
      table.playRounds(allQuit, allQuit, losing(seat));
    }
    expect([table.match.roundNumber, cardsLeft(table.match.piles)]).toEqual([22, 0]);
    expect(table.result).toEqual({ winners: [4], reason: 'lastStar' });
  });
});

describe('extra rounds', () => {
  test('are played only by those tied for the most stars', () => {
    const table = outOfCards([3, 3, 3], 'right - right');
    expect([table.match.inExtraRounds, table.out]).toEqual([true, [1]]);
    expect(table.deal().round.tokens).toBe(1);
  });

  test('are started by one of them', () => {
    const starter = (seed) => outOfCards([3, 3, 3], 'right - right', seed).starter;
    expect(overSeeds(starter)).toEqual([0, 2]);
  });

  test('put out whoever loses a star, however many are left', () => {
    const table = outOfCards([3, 3, 3], 'right - right').play('- - right');
    expect(table.result).toEqual({ winners: [2], reason: 'extraRounds' });
  });

  test('serve any number of tied players, with the cards reshuffled at need', () => {
    const table = outOfCards([3, 3, 3, 3, 3], 'wrong - - - -');
    expect(table.playRounds('- wrong - - -').out).toEqual([0, 1]);
    expect(table.playRounds('- - - - wrong').out).toEqual([0, 1, 4]);
    expect([cardsLeft(table.match.piles), table.match.discards]).toEqual([1, []]);
    expect(table.playRounds('- - - right -').result.winners).toEqual([3]);
  });
});

describe('a round that would put out everybody still in', () => {
  const onLastStars = () => new Table(3).withStars(1, 1, 1);
  const ALL_QUIT = 'quits quits quits';

  test('costs nobody a star', () => {
    const table = onLastStars().play(ALL_QUIT);
    expect([table.check.spared, table.stars, table.out]).toEqual([true, [1, 1, 1], []]);
    expect(table.check.verdicts.map(({ starChange }) => starChange)).toEqual([0, 0, 0]);
  });

  test('is not one that leaves somebody a star', () => {
    const { result } = new Table(3).withStars(1, 2, 1).play(ALL_QUIT);
    expect(result).toEqual({ winners: [1], reason: 'lastStar' });
  });

  test('costs nothing in extra rounds either', () => {
    const table = outOfCards([3, 3, 3], 'right right -').playRounds('quits quits -');
    expect([table.stars, table.out]).toEqual([[3, 3, 2], [2]]);
  });

  test('shares the win among those still in, the third time in a row', () => {
    const table = onLastStars().playRounds('wrong - -', ...repeated(2, '- quits quits'));
    expect(table.phase).toBe('picking');
    expect(table.play('- quits quits').result).toEqual({ winners: [1, 2], reason: 'stalemate' });
  });

  test('is counted anew after any other round', () => {
    const table = onLastStars().playRounds(ALL_QUIT, ALL_QUIT, 'wrong - -');
    expect(table.playRounds(...repeated(2, '- quits quits')).phase).toBe('picking');
  });
});

test.each([
  ['quits', []],
  ['right', [0]],
  ['quits quits', []],
  ['quits right', [1]],
])('a Family match of the one round "%s" has these winners with stars: %j', (script, winners) => {
  const seats = script.split(' ').length;
  const table = new Table(seats, { familyRounds: 1, timeLimitSeconds: 60 }).playRounds(script);
  expect(winnersWithStars(table.match, table.result)).toEqual(winners);
});
