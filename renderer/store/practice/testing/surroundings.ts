import { NO_PROGRESS } from '../../../../engine/formats/profiles.ts';
import { FakeClock } from '../../../referee/testing/fakeClock.ts';
import type { Desk } from '../desk.ts';

export function fakeSurroundings(isUntimed = false) {
  let progress = NO_PROGRESS;
  const sounds: string[] = [];
  return {
    clock: new FakeClock(),
    isUntimed,
    sounds,
    progress: () => progress,
    record: (changed) => {
      progress = changed;
    },
    sound: ({ type }) => sounds.push(type),
    onChange: () => {},
  };
}

export function foldAndServe(desk: Desk, at: number, moves = desk.card.solution) {
  for (const move of moves) desk.act({ type: 'move', move }, at);
  desk.act({ type: 'serve' }, at);
}
