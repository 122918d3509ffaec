import { expect, test } from 'vitest';
import { AT_SPEED, REAL_TIME } from './pace.ts';
import { StuckWatch } from './stuck.ts';
import { sightWith } from './testing/sights.ts';

/** Watches a lively game for ten minutes, but for what `changesAt` holds still. */
function firstComplaint(changesAt, pace = REAL_TIME) {
  const watch = new StuckWatch(pace);
  for (let second = 0; second < 600; second++) {
    const { people = 1, monkeyDeeds = 0, isInFault, ...changes } = changesAt(second);
    const lively = { frames: second, drawCalls: second, stage: `Round ${second >> 5}` };
    const sight = sightWith({ ...lively, ...changes });
    if (isInFault) watch.forget();
    const complaint = watch.note({ at: 1000 * second, sight, people, monkeyDeeds });
    if (complaint) return { second, complaint };
  }
  return null;
}

test.each([
  ['a game that goes on', () => ({})],
  ['an attract loop with nobody at it', () => ({ isAttract: true, people: 0 })],
  ['a round that a monkey holds up', (second) => ({ stage: 'Round 1', monkeyDeeds: second })],
  ['a still table behind a dialog', () => ({ drawCalls: 7, hasDialog: true })],
  ['the time of a fault', () => ({ frames: 7, isInFault: true })],
])('%s is not stuck', (_name, changesAt) => {
  expect(firstComplaint(changesAt)).toBeNull();
});

test.each([
  [{ frames: 7 }, 16, 'finished no frame for 15 s'],
  [{ isAttract: true }, 16, 'ignored clicks for 15 s'],
  [{ drawCalls: 7 }, 76, 'not been drawn for 75 s'],
  [{ stage: 'Round 3' }, 76, 'not moved on for 75 s, at "Round 3"'],
  [{ people: 0 }, 91, 'not gone back to its attract loop for 90 s'],
])('%o is stuck after %i s', (changes, second, words) => {
  expect(firstComplaint(() => changes)).toEqual({
    second,
    complaint: expect.stringContaining(words),
  });
});

test('at speed, the idle time passes faster too', () => {
  const alone = (second) => ({ people: 0, stage: `Round ${second}` });
  expect(firstComplaint(alone, AT_SPEED).second).toBe(18);
});
