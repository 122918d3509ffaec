import type { ButtonFolder, ButtonName } from './buttons.ts';

/** By position, so that the keys lie together under the left hand on any layout. */
const KEYS: Readonly<Record<string, ButtonName | undefined>> = {
  KeyA: 'over',
  KeyS: 'under',
  KeyD: 'half',
  ArrowUp: 'N',
  ArrowRight: 'E',
  ArrowDown: 'S',
  ArrowLeft: 'W',
  KeyQ: 'undo',
  KeyW: 'flatten',
  KeyE: 'turnOver',
  KeyG: 'giveUp',
  Enter: 'serve',
};

export function listenToKeyboard(folder: ButtonFolder): void {
  window.addEventListener('keydown', (event) => {
    const button = KEYS[event.code];
    if (!button || event.repeat || isForSomethingElse(event)) return;
    if (folder.press(button, event.timeStamp)) event.preventDefault();
  });
  window.addEventListener('keyup', (event) => {
    const button = KEYS[event.code];
    if (button) folder.release(button);
  });
  window.addEventListener('blur', () => folder.releaseAll());
}

function isForSomethingElse({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isShortcut = ctrlKey || metaKey || altKey;
  const pressesButton = code === 'Enter' && target instanceof HTMLButtonElement;
  return isShortcut || pressesButton || target instanceof HTMLInputElement;
}
