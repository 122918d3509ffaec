import type { ButtonFolder, ButtonName } from './buttons.ts';

/** By index in the standard mapping. Fold kinds come first, for when both arrive in one poll. */
const PAD_BUTTONS: ReadonlyMap<number, ButtonName | 'pause'> = new Map([
  [0, 'over'],
  [1, 'under'],
  [2, 'half'],
  [3, 'turnOver'],
  [4, 'undo'],
  [5, 'flatten'],
  [12, 'N'],
  [13, 'S'],
  [14, 'W'],
  [15, 'E'],
  [7, 'serve'],
  [8, 'giveUp'],
  [9, 'pause'],
]);

const POLL_MS = 8;

/** Pads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(folder: ButtonFolder, onPause: () => void): void {
  const down = new Set<number>();
  let timer: ReturnType<typeof setInterval> | undefined;

  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const [index, button] of PAD_BUTTONS) {
      const pressing = pads.find((pad) => pad.buttons[index]?.pressed);
      if (!pressing) {
        if (down.delete(index) && button !== 'pause') folder.release(button);
      } else if (!down.has(index)) {
        down.add(index);
        if (button === 'pause') onPause();
        else folder.press(button, pressing.timestamp);
      }
    }
    if (pads.length === 0) {
      clearInterval(timer);
      timer = undefined;
    }
  };

  window.addEventListener('gamepadconnected', () => {
    timer ??= setInterval(poll, POLL_MS);
  });
}
