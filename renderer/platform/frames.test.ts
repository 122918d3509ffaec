import { expect, test, vi } from 'vitest';
import { inNextFrame } from './frames.ts';

test('what input asks to have drawn is drawn in the same frame, and nothing runs unasked', async () => {
  const frames = [];
  vi.stubGlobal('requestAnimationFrame', (run) => frames.push(run));
  const done = [];
  const draw = () => done.push('draw') < 3 && inNextFrame('draw', draw);
  const input = () => done.push('input') && inNextFrame('draw', draw);
  inNextFrame('input', input);
  inNextFrame('input', input);

  frames.shift()();
  // A frame that wants another lets waiting messages go first.
  expect([done, frames]).toEqual([['input', 'draw'], []]);
  await expect.poll(() => frames).toHaveLength(1);
  frames.shift()();
  expect([done, frames]).toEqual([['input', 'draw', 'draw'], []]);
});
