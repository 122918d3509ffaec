import { expect, test, vi } from 'vitest';
import { Sequencer } from './audioOutput.ts';
import { BAR_SECONDS, notesOfBar } from './music/arrangement.ts';

function withFakeMixer() {
  const mixer = { playEffect: vi.fn(), playMusic: vi.fn(), duckMusic: vi.fn() };
  return { mixer, sequencer: new Sequencer(mixer) };
}

test('bars follow without a gap, each handed over ahead of time, however unevenly it is asked', () => {
  const { mixer, sequencer } = withFakeMixer();
  for (let call = 0, now = 0; call < 200; now += [0.05, 1, 0.4][call++ % 3]) {
    sequencer.scheduleMusic(now);
    expect(mixer.playMusic.mock.lastCall[1] + BAR_SECONDS).toBeGreaterThan(now + 1);
    expect(mixer.playMusic.mock.lastCall[1]).toBeLessThan(now + BAR_SECONDS);
  }
  const { calls } = mixer.playMusic.mock;
  expect(calls).toEqual(calls.map((_, bar) => [notesOfBar(bar), bar * BAR_SECONDS]));
});

test('after a stall the next bar begins, and the missed ones are not heaped on it', () => {
  const { mixer, sequencer } = withFakeMixer();
  for (const now of [0, 60, 60.4]) sequencer.scheduleMusic(now);
  expect(mixer.playMusic.mock.calls).toEqual([
    [notesOfBar(0), 0],
    [notesOfBar(1), 60],
  ]);
});

test('the music makes way for an ending, and for nothing else', () => {
  const { mixer, sequencer } = withFakeMixer();
  ['serve', 'win', 'reveal', 'sharedWin', 'noWinner'].forEach((type, now) => {
    sequencer.play({ type, seat: 0 }, {}, now);
  });
  expect(mixer.duckMusic.mock.calls.map(([from]) => from)).toEqual([1, 3, 4]);
});
