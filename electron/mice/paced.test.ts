import { expect, test } from 'vitest';
import { paced } from './paced.ts';

test('the first items go at once, the next ones together, and after a lull at once again', async () => {
  const sent = [];
  let finish = () => {};
  const pass = paced((items) => {
    sent.push(items);
    return new Promise((resolve) => {
      finish = resolve;
    });
  });
  for (const item of [1, 2, 3]) pass([item]);
  expect(sent).toEqual([[1]]);
  await finish();
  await finish();
  pass([4]);
  expect(sent).toEqual([[1], [2, 3], [4]]);
});
