import { expect, test, vi } from 'vitest';
import { FrameLoop } from './frames.ts';

test('what input asks to have drawn is drawn in the same frame, and nothing runs unasked', async () => {
  const frames = [];
  vi.stubGlobal('requestAnimationFrame', (run) => frames.push(run));
  const loop = new FrameLoop();
  const done = [];
  const draw = () => done.push('draw') < 3 && loop.inNextFrame('draw', draw);
  const input = () => done.push('input') && loop.inNextFrame('draw', draw);
  loop.inNextFrame('input', input);
  loop.inNextFrame('input', input);

  frames.shift()();
  // A frame that wants another lets waiting messages go first.
  expect([done, frames]).toEqual([['input', 'draw'], []]);
  await expect.poll(() => frames).toHaveLength(1);
  frames.shift()();
  expect([done, frames]).toEqual([['input', 'draw', 'draw'], []]);
});
