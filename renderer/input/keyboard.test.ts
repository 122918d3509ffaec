import { expect, test, vi } from 'vitest';
import { keyLabelOf, listenToKeyboard } from './keyboard.ts';

class Field {}

/** What the game makes of a key in a text field, and whether it keeps the key from that field. */
function inField(code, fields) {
  const listeners = {};
  vi.stubGlobal('HTMLInputElement', Field);
  vi.stubGlobal('window', {
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  });
  const done = [];
  listenToKeyboard({
    onKey: () => {},
    onButton: (button) => done.push(button),
    onEscape: () => done.push('escape'),
  });
  listeners.keydown({
    type: 'keydown',
    code,
    key: code,
    target: new Field(),
    preventDefault: () => done.push('kept'),
    stopPropagation: () => {},
    ...fields,
  });
  return done;
}

test.each([
  ['ArrowDown', ['kept', 'S']],
  ['ArrowUp', ['kept', 'N']],
  ['Escape', ['escape']],
  ['KeyA', []],
  ['Space', []],
])('in a text field %s gives %j, but nothing while an input method composes', (code, done) => {
  expect(inField(code, {})).toEqual(done);
  expect(inField(code, { isComposing: true })).toEqual([]);
  expect(inField(code, { keyCode: 229 })).toEqual([]);
});

test.each([
  ['AZERTY', { KeyA: 'q', KeyQ: 'a', KeyW: 'z', KeyS: 's' }, 'Q S A Z'],
  ['Dvorak', { KeyA: 'a', KeyQ: "'", KeyW: ',', KeyS: 'o' }, "A O ' ,"],
  ['an unknown layout', {}, 'A S Q W'],
])('on %s the keys are named as they are labelled', (_, labels, named) => {
  const buttons = ['over', 'under', 'undo', 'flatten'];
  expect(buttons.map((button) => keyLabelOf(button, labels)).join(' ')).toBe(named);
});
