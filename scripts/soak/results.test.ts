import { expect, test } from 'vitest';
import { AT_SPEED, REAL_TIME } from './options.ts';
import { ROLES } from './processes.ts';
import { hasPassed, memorySection, Results, sectionsOf, stuckDetector } from './results.ts';
import { snapshotWith } from './testing/snapshot.ts';

function resultsWith(change) {
  const results = new Results();
  change(results);
  return results;
}

function holding(megabytesAt) {
  return ({ memory }) => {
    for (let share = 0; share < 1; share += 0.01)
      memory.push({
        share,
        bytes: Object.fromEntries(
          ['all', ...ROLES].map((role) => [role, 1e6 * megabytesAt(share)]),
        ),
      });
  };
}

function recovering(...times) {
  return ({ recoveries }) =>
    recoveries.push(...times.map((ms) => ({ fault: 'renderer frozen', ms })));
}

test.each([
  ['an uncaught error', ({ errors }) => errors.add('Uncaught TypeError')],
  ['a stuck screen', (results) => Object.assign(results, { stuck: 'The app has ended' })],
  ['a restart without a fault', (results) => results.noteRestart('The page was loaded anew')],
  ['an uncaught error in the log', (results) => results.noteLog(['[error] Uncaught: x'])],
  ['a watchdog at work', (results) => results.noteLog(['[warn] The mouse reader hung.'])],
  ['a full data folder', (results) => Object.assign(results, { mostFolderBytes: 21e6 })],
  ['one slow recovery', recovering(900, 5001, 900)],
  ['a leak', holding((share) => (share > 0.5 && share < 0.75 ? 111 : 100))],
  ['memory that the kills leave behind', holding((share) => (share > 0.75 ? 111 : 100))],
])('%s fails the run', (_name, change) => {
  expect(hasPassed(resultsWith(change))).toBe(false);
});

test.each([
  ['a recovery in 5 s', recovering(5000)],
  ['growth of 10%', holding((share) => (share > 0.5 ? 110 : 100))],
  [
    'a restart during a fault',
    (results) => Object.assign(results, { isInFault: true }).noteRestart('Gone'),
  ],
])('%s does not', (_name, change) => {
  expect(hasPassed(resultsWith(change))).toBe(true);
});

test('a warning that a fault caused is not blamed when the log is read again', () => {
  const results = new Results();
  for (const isInFault of [true, false]) {
    results.isInFault = isInFault;
    results.noteLog(['[info] Started', '[warn] The page hung.']);
  }
  expect(results.restarts).toEqual([]);
});

test('a short run says what it has not shown', () => {
  const { recovery, memory } = sectionsOf(resultsWith(recovering(900)));
  expect(recovery.notes).toEqual([expect.stringContaining('renderer killed')]);
  expect(recovery.notes[0]).not.toContain('renderer frozen');
  expect(memory.notes).toEqual([expect.stringContaining('Not judged')]);
});

/** The figures by name, where only the renderer's megabytes vary. */
function memoryFigures(rendererAt, count = 1000) {
  const samples = Array.from({ length: count }, (_, index) => {
    const renderer = 1e6 * rendererAt(index / count, index);
    return { share: index / count, bytes: { main: 300e6, renderer, all: 300e6 + renderer } };
  });
  return Object.fromEntries(memorySection(samples).figures.map(({ name, value }) => [name, value]));
}

test.each([
  ['the warm-up', (share) => (share < 0.15 ? 10 : 200)],
  ['a peak between collections', (share, index) => (share > 0.5 && index % 3 === 0 ? 900 : 200)],
])('%s is no growth', (_name, rendererAt) => {
  expect(memoryFigures(rendererAt)['growth of all processes']).toBe(0);
});

test('a leak shows, in its process, although the kills take it away', () => {
  expect(memoryFigures((share, index) => (share < 0.75 ? index : 0))).toMatchObject({
    'renderer, early': 224,
    'renderer, late': 674,
    'main, early': 300,
    'main, late': 300,
    'all, early': 524,
    'all, late': 974,
    'the same, among the kills': (100 * (300 - 524)) / 524,
  });
});

test('too few samples give no verdict', () => {
  expect(memoryFigures(() => 200, 60)).toEqual({});
  expect(memoryFigures(() => 200, 0)).toEqual({});
});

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
