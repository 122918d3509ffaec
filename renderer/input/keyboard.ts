import type { ButtonPlayer, Selection } from './buttonPlayer.ts';
import type { ButtonName } from './buttons.ts';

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
  KeyH: 'hint',
  Enter: 'serve',
  NumpadEnter: 'serve',
};

/** The keys that lead out of a text field. All others type in it. */
const LEAVING_KEYS = ['ArrowUp', 'ArrowDown'];

/** A keyboard's selection is the page's focus, so that Tab and screen readers agree with it. */
export const FOCUS: Selection = {
  get: () => document.activeElement,
  set: (control) => (control?.querySelector('input') ?? control)?.focus(),
};

export function listenToKeyboard(player: ButtonPlayer): void {
  const listen = (
    type: 'keydown' | 'keyup',
    handle: (button: ButtonName, at: number) => void,
  ): void => {
    const listener = (event: KeyboardEvent): void => {
      const button = KEYS[event.code];
      if (!button || (type === 'keydown' && isForSomethingElse(event))) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) handle(button, event.timeStamp);
    };
    window.addEventListener(type, listener, { capture: true });
  };
  listen('keydown', (button, at) => player.press(button, at));
  listen('keyup', (button, at) => player.release(button, at));
  window.addEventListener('blur', () => player.releaseAll());
}

function isForSomethingElse({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof HTMLInputElement && !LEAVING_KEYS.includes(code);
  return ctrlKey || metaKey || altKey || isTyping;
}
