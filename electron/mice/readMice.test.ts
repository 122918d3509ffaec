import { expect, test } from 'vitest';
import { BackEndError } from './backEnd.ts';
import { readMice } from './readMice.ts';

const failing = (error) => ({ name: 'xinput', start: () => Promise.reject(error) });
const working = {
  name: 'evdev',
  start: async (reports) => reports.plugged(0, { key: 'k', name: 'Mouse' }),
};

async function batchesFrom(...backEnds) {
  const batches = [];
  await readMice({ backEnds, onEvents: (events) => batches.push(events) });
  return batches;
}

test('the first back end that works is used, and ready comes before its mice', async () => {
  expect(await batchesFrom(failing(new BackEndError('unsupported', 'XWayland')), working)).toEqual([
    [
      { type: 'ready', backEnd: 'evdev' },
      { type: 'added', device: 1, name: 'Mouse' },
    ],
  ]);
});

test('when none works, the last one’s cause is told', async () => {
  const causes = [
    new BackEndError('unsupported', 'XWayland'),
    new BackEndError('noDeviceAccess', 'event3'),
  ];
  expect(await batchesFrom(...causes.map(failing))).toEqual([
    [{ type: 'trouble', trouble: 'noDeviceAccess', detail: 'event3' }],
  ]);
  expect(await batchesFrom()).toMatchObject([[{ trouble: 'unsupported' }]]);
});

test('any other failure is thrown, so that the reader is started again', async () => {
  await expect(batchesFrom(failing(new Error('broken')), working)).rejects.toThrow('broken');
});
