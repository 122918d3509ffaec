import { expect, test } from 'vitest';
import { Journal } from './journal.ts';
import { ROLES } from './processes.ts';
import { hasFailed, sectionsOf, textOf } from './report.ts';

function journalWith(change) {
  const journal = new Journal();
  change(journal);
  return journal;
}

function holding(bytesAt) {
  return ({ memory }) => {
    for (let share = 0; share < 1; share += 0.01)
      memory.push({
        share,
        bytes: Object.fromEntries(ROLES.map((role) => [role, bytesAt(share)])),
      });
  };
}

function recovering(...times) {
  return ({ recoveries }) =>
    recoveries.push(...times.map((ms) => ({ fault: 'renderer frozen', ms })));
}

test.each([
  ['an uncaught error', ({ errors }) => errors.add('Uncaught TypeError')],
  ['a stuck screen', (journal) => Object.assign(journal, { stuck: 'The app has ended' })],
  ['a restart without a fault', (journal) => journal.noteRestart('The page was loaded anew')],
  ['an uncaught error in the log', (journal) => journal.noteLog(['[error] Uncaught: x'])],
  ['a watchdog at work', (journal) => journal.noteLog(['[warn] The mouse reader hung.'])],
  ['a full data folder', (journal) => Object.assign(journal, { mostFolderBytes: 21e6 })],
  ['one slow recovery', recovering(900, 5001, 900)],
  ['a leak', holding((share) => (share > 0.5 && share < 0.75 ? 111 : 100))],
  ['memory that the kills leave behind', holding((share) => (share > 0.75 ? 111 : 100))],
])('%s fails the run', (_name, change) => {
  expect(hasFailed(journalWith(change))).toBe(true);
});

test.each([
  ['a recovery in 5 s', recovering(5000)],
  ['growth of 10%', holding((share) => (share > 0.5 ? 110 : 100))],
  [
    'a restart during a fault',
    (journal) => Object.assign(journal, { fault: 'renderer killed' }).noteRestart('Gone'),
  ],
])('%s does not', (_name, change) => {
  expect(hasFailed(journalWith(change))).toBe(false);
});

test('a warning that a fault caused is not blamed when the log is read again', () => {
  const journal = new Journal();
  for (const fault of ['renderer frozen', null]) {
    journal.fault = fault;
    journal.noteLog(['[info] Started', '[warn] The page hung.']);
  }
  expect(journal.unprovoked).toEqual([]);
});

test('a short run says what it has not shown', () => {
  const { recovery, memory } = sectionsOf(journalWith(recovering(900)));
  expect(recovery.notes).toEqual([expect.stringContaining('renderer killed')]);
  expect(recovery.notes[0]).not.toContain('renderer frozen');
  expect(textOf(memory)).toContain('Not judged');
});
