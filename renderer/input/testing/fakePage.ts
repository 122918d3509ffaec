import { registerControl } from '../controls.ts';

const SIZE = 100;

/** Just enough of a page for controls: squares of 100 pixels in a row, from the left edge. */
export class FakePage {
  controls = [];
  /** The names of the controls that were pressed, in order. */
  pressed = [];
  focused = null;

  constructor(vi) {
    vi.stubGlobal('HTMLInputElement', class {});
    vi.stubGlobal('document', {
      querySelectorAll: () => this.controls,
      elementFromPoint: (x) => this.at(x),
    });
  }

  at(x) {
    return this.controls[Math.floor(x / SIZE)] ?? null;
  }

  /** Replaces the screen, and gives the focus to its first control. */
  show(...names) {
    for (const control of this.controls) control.isConnected = false;
    this.controls = names.map((name, place) => {
      const control = {
        isConnected: true,
        closest: () => control,
        contains: (other) => other === control,
        matches: () => false,
        hasAttribute: () => false,
        toggleAttribute: () => {},
        getBoundingClientRect: () => ({ x: SIZE * place, y: 0, width: SIZE, height: SIZE }),
      };
      registerControl(control, { accepts: () => true, onPress: () => this.pressed.push(name) });
      return control;
    });
    this.focused = this.controls[0] ?? null;
    return this;
  }
}
