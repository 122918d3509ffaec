import type { SystemState } from '../platform/system.ts';
import type { ButtonName, KeyButton, Selection } from './buttons.ts';

/** By position, so that the keys lie together under the left hand on any layout. */
const KEYS: Readonly<Record<string, KeyButton | undefined>> = {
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
  Space: 'press',
};

/** The keys that lead out of a text field. All others type in it. */
const LEAVING_KEYS = ['ArrowUp', 'ArrowDown'];

/** A keyboard's selection is the page's focus, so that Tab and screen readers agree with it. */
export const FOCUS: Selection = {
  get: () => document.activeElement,
  set: (control) => {
    if (control) (control.querySelector('input') ?? control).focus();
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  },
};

export interface KeyboardListener {
  /** Every key, whatever it is for. A key that is held counts once. */
  onKey(code: string, isDown: boolean, at: number): void;
  /** A key that folds or works the menus. */
  onButton(button: KeyButton, isDown: boolean, at: number): void;
  /** `field` is the text field that has the focus, if any has. */
  onEscape(field: HTMLElement | null): void;
  /** The window has lost the keyboard, and will not hear of keys that come up. */
  onBlur(): void;
}

export function listenToKeyboard(listener: KeyboardListener): void {
  const onEvent = (event: KeyboardEvent): void => {
    const { code, key, repeat, target, timeStamp } = event;
    const isDown = event.type === 'keydown';
    if (!repeat) listener.onKey(code, isDown, timeStamp);
    if (isDown && isForInputMethod(event)) return;
    if (key === 'Escape' && isDown && !repeat)
      listener.onEscape(target instanceof HTMLInputElement ? target : null);

    const button = KEYS[code];
    if (!button || (isDown && isForSomethingElse(event))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat) listener.onButton(button, isDown, timeStamp);
  };
  window.addEventListener('keydown', onEvent, { capture: true });
  window.addEventListener('keyup', onEvent, { capture: true });
  window.addEventListener('blur', () => listener.onBlur());
}

function isForSomethingElse({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof HTMLInputElement && !LEAVING_KEYS.includes(code);
  return ctrlKey || metaKey || altKey || isTyping;
}

/** While it composes, arrows pick among its candidates and Esc drops them. 229 is its first key. */
export function isForInputMethod({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229;
}

/** The key for a button, as the player's layout labels it. */
export function keyLabelOf(button: ButtonName, labels: SystemState['keyLabels']): string {
  const code = Object.keys(KEYS).find((one) => KEYS[one] === button) ?? '';
  return labels[code]?.toUpperCase() ?? code.replace('Key', '');
}
