import { describe, expect, test } from 'vitest';
import { parseMove } from '../../engine/cloth/notation.ts';
import { COUNTDOWN_MS, WHO_COOKED_MS } from '../../engine/match/match.ts';
import { replay } from '../../engine/match/reducer.ts';
import { STANDARD } from '../../engine/match/settings.ts';
import { FakeClock } from '../platform/testing/fakeClock.ts';
import { HOLD_MS, Referee } from './referee.ts';

const SERVE = { type: 'serve' };
const FOLD = { type: 'move', move: parseMove('E1+') };
const HOUR = 3_600_000;

function seated(controllers, variants = {}, seed = 1, isUntimed = false) {
  const clock = new FakeClock();
  const settings = { ...STANDARD, ...variants, seats: controllers.length, asksWhoCooked: true };
  const log = controllers.map((to, seat) => ({ type: 'handOver', seat, to, at: 0 }));
  const referee = new Referee({
    seed,
    settings,
    log,
    botGrade: 'cook',
    isUntimed,
    clock,
    onChange: () => {},
  });
  return { referee, clock, settings, log };
}

/** People only, at the moment when the first card turns. */
function revealed(seats, variants, seed) {
  const table = seated(Array(seats).fill('person'), variants, seed);
  table.referee.decide({ type: 'nameStarter', seat: 0 });
  table.referee.submit(0, { type: 'pick', pile: 'basic' }, table.clock.now());
  table.clock.advance(COUNTDOWN_MS);
  return table;
}

const holders = ({ match }) => match.phase.round.serves.map(({ seat }) => seat);

test('lots choose the starter when nobody says who cooked', () => {
  const { referee, clock } = seated(['person', 'person']);
  clock.advance(WHO_COOKED_MS - 1);
  expect(referee.match.phase.name).toBe('asking');
  clock.advance(1);
  expect(referee.match.phase.name).toBe('picking');
});

test('in untimed play "Who cooked?" waits, and lots are not drawn in the past once it stops', () => {
  const { referee, clock } = seated(['person', 'bot'], {}, 1, true);
  clock.advance(HOUR);
  expect(referee.match.phase.name).toBe('asking');
  referee.setUntimed(false);
  clock.advance(1);
  expect(referee.log.at(-1)).toEqual({ type: 'tick', at: HOUR });
});

test('a fold whose input came before the reveal is refused, though it arrives after', () => {
  const { referee, clock } = revealed(2);
  expect(referee.submit(0, FOLD, clock.now() - 1)).toBe('tooEarly');
  expect(referee.submit(0, FOLD, clock.now())).toBeNull();
});

describe('serves', () => {
  test('2 ms apart are ranked by the time of their input, for every pair of seats', () => {
    const seats = [0, 1, 2, 3, 4];
    for (const early of seats) {
      for (const late of seats.filter((seat) => seat !== early)) {
        const { referee, clock } = revealed(5);
        clock.advance(1000);
        const pressedAt = clock.now();
        referee.submit(late, SERVE, pressedAt);
        clock.advance(16);
        referee.submit(early, SERVE, pressedAt - 2);
        clock.advance(HOLD_MS);
        expect(holders(referee)).toEqual([early, late]);
      }
    }
  });

  test('that tie exactly go by lots', () => {
    const winners = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const { referee, clock } = revealed(2, {}, seed);
      referee.submit(0, SERVE, clock.now());
      referee.submit(1, SERVE, clock.now());
      clock.advance(HOLD_MS);
      return holders(referee).join();
    });
    expect(new Set(winners)).toEqual(new Set(['0', '1']));
  });

  test('lock the cloth at once, while they are still held', () => {
    const { referee, clock } = revealed(3);
    referee.submit(0, SERVE, clock.now());
    expect([referee.mayFold(0), referee.mayFold(1)]).toEqual([false, true]);
    expect(referee.submit(0, FOLD, clock.now())).toBe('notFolding');
  });

  test.each([
    ['count at the deadline, though they arrive after it', 0, [0]],
    ['do not count after it', 1, []],
  ])('%s', (_, lateness, expected) => {
    const { referee, clock } = revealed(3, { timeLimitSeconds: 10 });
    const deadline = clock.now() + 10_000;
    clock.advance(10_030);
    referee.submit(0, SERVE, deadline + lateness);
    clock.advance(2 * HOLD_MS);
    expect(referee.match.phase.name).toBe('check');
    expect(holders(referee)).toEqual(expected);
  });
});

test('a pause stops the clock and the cloths, and is left out of serve times', () => {
  const { referee, clock } = revealed(2, { timeLimitSeconds: 10 });
  clock.advance(3000);
  referee.setPaused(true);
  clock.advance(HOUR);
  expect(referee.submit(0, FOLD, clock.now())).toBe('wrongPhase');
  referee.setPaused(false);
  clock.advance(2000);
  referee.submit(0, SERVE, clock.now());
  clock.advance(HOLD_MS);
  expect(referee.match.phase.check.verdicts[0].serveTime).toBe(5000);
});

test('the check waits for a person who is still in, and cannot be skipped', () => {
  const { referee, clock } = seated(['person', 'bot']);
  referee.decide({ type: 'nameStarter', seat: 1 });
  clock.advance(HOUR);
  referee.skipToEnd();
  expect([referee.match.phase.name, referee.match.roundNumber]).toEqual(['check', 1]);
});

describe('bots left to themselves', () => {
  const bots = Array(4).fill('bot');

  test.each([1, 2, 3])('play to the end, and the log rebuilds match %i', (seed) => {
    const { referee, clock, settings } = seated(bots, {}, seed);
    clock.advance(HOUR);
    expect(referee.match.phase.name).toBe('over');
    expect(replay(seed, settings, referee.log)).toEqual(referee.match);
    referee.stopwatch.stop();
    expect(clock.timers.size).toBe(0);
  });

  test('play the same match when it is skipped', () => {
    const [watched, skipped] = [seated(bots), seated(bots)];
    watched.clock.advance(HOUR);
    skipped.clock.advance(22_000);
    skipped.referee.skipToEnd();
    expect(skipped.referee.log).toEqual(watched.referee.log);
  });

  test('stop when the referee is disposed of', () => {
    const { referee, clock, log } = seated(bots);
    referee.dispose();
    clock.advance(HOUR);
    expect(referee.log).toEqual(log);
  });
});

test('when only bots are still folding, they finish at once, as they would have in time', () => {
  const serveTimesWith = (controller) => {
    const { referee, clock } = seated([controller, 'bot', 'bot'], { familyRounds: 2 });
    referee.decide({ type: 'nameStarter', seat: 0 });
    clock.advance(700 + COUNTDOWN_MS + HOLD_MS);
    referee.submit(0, { type: 'giveUp' }, clock.now());
    const phaseAtOnce = referee.match.phase.name;
    clock.advance(60_000);
    return [phaseAtOnce, referee.match.phase.check.verdicts.map(({ serveTime }) => serveTime)];
  };
  const [[atOnce, times], [inTime, usualTimes]] = ['person', 'demonstration'].map(serveTimesWith);
  expect([atOnce, inTime, times]).toEqual(['check', 'folding', usualTimes]);
  expect(times.filter(Boolean)).not.toEqual([]);
});

test.each([
  ['two decks', {}, 'picking'],
  ['one deck', { decks: { kind: 'mixed' } }, 'countdown'],
  ['Family', { familyRounds: 3 }, 'countdown'],
  ['an even table', { isEven: true }, 'countdown'],
])(
  'with %s, the card is turned for the starter only if there is nothing to decide',
  (_, variants, phase) => {
    const { referee, clock } = seated(['person', 'person'], variants);
    referee.decide({ type: 'nameStarter', seat: 0 });
    clock.advance(1000);
    expect(referee.match.phase.name).toBe(phase);
  },
);
