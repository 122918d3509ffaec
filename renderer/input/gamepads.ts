import type { ButtonName } from './buttons.ts';
import type { Device } from './device.ts';

export type PadButton = ButtonName | 'pause';

export interface PadListener {
  /** `at` is when the pad reported it, on the clock of `performance.now`. */
  onButton(device: Device, button: PadButton, isDown: boolean, at: number): void;
  onGone(device: Device): void;
}

/** By index in the standard mapping. Fold kinds come first, for when both arrive in one poll. */
const PAD_BUTTONS: ReadonlyMap<number, PadButton> = new Map([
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
  [6, 'hint'],
  [7, 'serve'],
  [8, 'giveUp'],
  [9, 'pause'],
]);

const POLL_MS = 4;

/** Pads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(listener: PadListener): void {
  const heldByPad = new Map<number, Set<PadButton>>();
  let timer: ReturnType<typeof setInterval> | undefined;

  const read = (pad: Gamepad): void => {
    const held = heldByPad.get(pad.index) ?? new Set();
    heldByPad.set(pad.index, held);
    for (const [index, button] of PAD_BUTTONS) {
      const isDown = pad.buttons[index]?.pressed ?? false;
      if (isDown === held.has(button)) continue;
      if (isDown) held.add(button);
      else held.delete(button);
      listener.onButton(`pad-${pad.index}`, button, isDown, pad.timestamp);
    }
  };

  const poll = (): void => {
    const pads = navigator.getGamepads();
    for (const pad of pads) if (pad) read(pad);
    for (const index of heldByPad.keys()) {
      if (!pads[index] && heldByPad.delete(index)) listener.onGone(`pad-${index}`);
    }
    if (heldByPad.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };

  window.addEventListener('gamepadconnected', () => {
    timer ??= setInterval(poll, POLL_MS);
  });
}
