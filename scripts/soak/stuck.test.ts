import { expect, test } from 'vitest';
import { AT_SPEED, REAL_TIME } from './options.ts';
import { stuckDetector } from './stuck.ts';
import { snapshotWith } from './testing/snapshot.ts';

/** Watches a lively game for ten minutes, but for what `changesAt` holds still. */
function firstComplaint(changesAt, pace = REAL_TIME) {
  const whatIsStuck = stuckDetector(pace);
  for (let second = 0; second < 600; second++) {
    const { people = 1, randomActions = 0, isInFault, ...changes } = changesAt(second);
    const lively = { frames: second, drawnFrames: second, headings: `Round ${second >> 5}` };
    const snapshot = snapshotWith({ ...lively, ...changes });
    const complaint = whatIsStuck({ ...snapshot, people, randomActions }, 1000 * second, isInFault);
    if (complaint) return { second, complaint };
  }
  return null;
}

test.each([
  ['a game that goes on', () => ({})],
  ['an attract loop with nobody at it', () => ({ isAttract: true, people: 0 })],
  [
    'a round that random input holds up',
    (second) => ({ headings: 'Round 1', randomActions: second }),
  ],
  ['a still table behind a dialog', () => ({ drawnFrames: 7, hasDialog: true })],
  ['the time of a fault', () => ({ frames: 7, isInFault: true })],
])('%s is not stuck', (_name, changesAt) => {
  expect(firstComplaint(changesAt)).toBeNull();
});

test.each([
  [{ frames: 7 }, 16, 'finished no frame for 15 s'],
  [{ isAttract: true }, 16, 'ignored clicks for 15 s'],
  [{ drawnFrames: 7 }, 76, 'not been drawn for 75 s'],
  [{ headings: 'Round 3' }, 76, 'not moved on for 75 s, at "Round 3"'],
  [{ people: 0 }, 91, 'not gone back to its attract loop for 90 s'],
])('%o is stuck after %i s', (changes, second, words) => {
  expect(firstComplaint(() => changes)).toEqual({
    second,
    complaint: expect.stringContaining(words),
  });
});

test('at speed, the idle time passes faster too', () => {
  const alone = (second) => ({ people: 0, headings: `Round ${second}` });
  expect(firstComplaint(alone, AT_SPEED).second).toBe(18);
});
