import { expect, test, vi } from 'vitest';
import { BAR_SECONDS, notesOfBar } from './music/arrangement.ts';
import { Performer } from './performer.ts';

function onStage() {
  const mixer = { playEffect: vi.fn(), playMusic: vi.fn(), duckMusic: vi.fn() };
  return { mixer, performer: new Performer(mixer) };
}

test('bars follow without a gap, each handed over ahead of time, however unevenly it is asked', () => {
  const { mixer, performer } = onStage();
  for (let call = 0, now = 0; call < 200; now += [0.05, 1, 0.4][call++ % 3]) {
    performer.keepMusicGoing(now);
    expect(mixer.playMusic.mock.lastCall[1] + BAR_SECONDS).toBeGreaterThan(now + 1);
    expect(mixer.playMusic.mock.lastCall[1]).toBeLessThan(now + BAR_SECONDS);
  }
  const { calls } = mixer.playMusic.mock;
  expect(calls).toEqual(calls.map((_, bar) => [notesOfBar(bar), bar * BAR_SECONDS]));
});

test('after a stall the next bar begins, and the missed ones are not heaped on it', () => {
  const { mixer, performer } = onStage();
  for (const now of [0, 60, 60.4]) performer.keepMusicGoing(now);
  expect(mixer.playMusic.mock.calls).toEqual([
    [notesOfBar(0), 0],
    [notesOfBar(1), 60],
  ]);
});

test('the music makes way for an ending, and for nothing else', () => {
  const { mixer, performer } = onStage();
  ['serve', 'win', 'reveal', 'sharedWin', 'noWinner'].forEach((type, now) => {
    performer.play({ type, seat: 0 }, {}, now);
  });
  expect(mixer.duckMusic.mock.calls.map(([from]) => from)).toEqual([1, 3, 4]);
});
