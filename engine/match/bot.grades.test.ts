import { describe, expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { extentOf } from '../cloth/cloth.ts';
import { isSameMove, isTurnOver, stepOf } from '../cloth/move.ts';
import { hasAll } from '../cloth/tiles.ts';
import { oneButtonFolds } from '../puzzle/oneButton.ts';
import { DECKS } from '../puzzle/orders.ts';
import { outsideOf } from '../puzzle/surface.ts';
import { BOT_GRADES } from './bot.ts';
import { playWithBots } from './testing/botMatch.ts';
import { settingsFor } from './testing/table.ts';

const MATCHES = IS_FULL_RUN ? 1000 : 150;
const NEIGHBOURS = BOT_GRADES.slice(1).map((grade, index) => [grade, BOT_GRADES[index]]);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const shareOf = (items, isCounted) => items.filter(isCounted).length / items.length;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** A thousand orders that nothing cuts short: in Family everybody serves. */
function recordOf(grade) {
  const settings = settingsFor(2, { familyRounds: 20, lastCall: false });
  const matches = seeds(25).map((seed) => playWithBots(seed, settings, [grade, grade]));
  const verdicts = matches.flatMap((match) => match.verdicts);
  const secondsFor = (deck) =>
    median(verdicts.filter(({ card }) => card.deck === deck).map(({ serveTime }) => serveTime)) /
    1000;
  return {
    grade,
    deeds: matches.flatMap((match) => match.deeds).filter(({ card }) => card),
    seconds: Object.fromEntries(DECKS.map((deck) => [deck, secondsFor(deck)])),
    wrongShare: shareOf(verdicts, ({ outcome }) => outcome === 'wrong'),
  };
}

const RECORDS = BOT_GRADES.map(recordOf);

test.for(NEIGHBOURS)(`a %s beats a %s in 70% of ${MATCHES} matches`, async (pair, { annotate }) => {
  const wins = shareOf(seeds(MATCHES), (seed) => {
    const seat = seed % 2;
    const { match } = playWithBots(seed, settingsFor(2), seat === 0 ? pair : pair.toReversed());
    const { winners } = match.phase.result;
    return winners.length === 1 && winners[0] === seat;
  });
  await annotate(`won ${Math.round(wins * MATCHES)}`);
  expect(wins).toBeGreaterThanOrEqual(0.7);
});

test('each grade is faster, and wrong less often, than the one below', async ({ annotate }) => {
  for (const [index, { grade, seconds, wrongShare }] of RECORDS.entries()) {
    await annotate(JSON.stringify({ grade, seconds, wrongShare }));
    const below = RECORDS[index - 1];
    if (!below) continue;
    for (const deck of DECKS) expect(seconds[deck]).toBeLessThan(below.seconds[deck]);
    expect(wrongShare).toBeLessThan(below.wrongShare);
  }
});

test('a trainee leaves a child time without dragging, and a master is quick but human', () => {
  const [trainee, master] = [RECORDS[0], RECORDS.at(-1)];
  expect(trainee.seconds.basic).toBeGreaterThan(20);
  expect(trainee.seconds.advanced).toBeLessThan(50);
  expect(master.seconds.basic).toBeGreaterThan(2);
  expect(master.seconds.advanced).toBeLessThan(6);
});

describe.each(RECORDS)('$grade', ({ deeds, wrongShare }) => {
  const doing = (type) => deeds.filter(({ action }) => action.type === type);
  const folds = doing('move').filter(
    ({ hand, action }) => !isTurnOver(stepOf(hand.cloth, action.move)),
  );
  const foldsAstray = ({ hand, card }) =>
    hand.history.filter(({ step }) => !hasAll(outsideOf(step.after), card.order)).length;
  // Without hesitation, no delay of one kind is more than 1.4 times the usual.
  const slowShare = (some) => {
    const usual = median(some.map(({ delay }) => delay));
    return shareOf(some, ({ delay }) => delay > 2 * usual);
  };

  test('now and then pauses for long, and looks again before a serve', () => {
    const midway = folds.filter(({ hand, card }) => hand.folds > 0 && card.deck === 'basic');
    for (const some of [midway, doing('serve')]) {
      expect(slowShare(some)).toBeGreaterThan(0.02);
      expect(slowShare(some)).toBeLessThan(0.5);
    }
  });

  test('takes wrong turns, goes on with some for a fold or two, and undoes them', () => {
    expect(Math.max(...folds.map(foldsAstray))).toBeOneOf([1, 2]);
    expect(doing('undo').filter(foldsAstray).length).toBeGreaterThan(20);
  });

  test('serves wrong now and then', () => {
    expect(wrongShare).toBeGreaterThan(0);
    expect(wrongShare).toBeLessThan(0.35);
  });

  test('makes only the folds that a drag with one button makes', () => {
    const isDragged = ({ hand, action }) =>
      oneButtonFolds(extentOf(hand.cloth)).some((fold) => isSameMove(fold, action.move));
    expect(shareOf(folds, isDragged)).toBe(1);
  });
});
