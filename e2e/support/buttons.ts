import { expect, type Locator, type Page } from '@playwright/test';
import { FLAT, visible } from '../../engine/cloth/cloth.ts';
import { DIRECTIONS, stepOf } from '../../engine/cloth/move.ts';
import { hasAll } from '../../engine/cloth/tiles.ts';
import { surfaceOf } from '../../engine/puzzle/surface.ts';
import { directionalMove } from '../../renderer/input/buttons.ts';
import { DOUBLE_PRESS_MS } from '../../renderer/input/controls.ts';
import { centreOf } from '../../renderer/table/layout/geometry.ts';
import { skipTime } from '../../scripts/driver/page.ts';

const KEYS = {
  over: 'a',
  under: 's',
  half: 'd',
  N: 'ArrowUp',
  E: 'ArrowRight',
  S: 'ArrowDown',
  W: 'ArrowLeft',
  serve: 'Enter',
  confirm: 'Enter',
  pause: 'Escape',
};
const PAD_BUTTONS = {
  over: 0,
  under: 1,
  half: 2,
  N: 12,
  E: 15,
  S: 13,
  W: 14,
  serve: 7,
  flatten: 5,
  confirm: 0,
  pause: 9,
};

/** A device with no pointer. It walks to a control by looking where its selection is. */
abstract class Buttons {
  constructor(readonly page: Page) {}

  abstract set(button: string, isDown: boolean): Promise<void>;
  /** A point on the selected control, or null. */
  abstract selected(): Promise<{ x: number; y: number } | null>;

  async tap(...buttons: string[]) {
    for (const button of buttons) await this.set(button, true);
    for (const button of buttons.reverse()) await this.set(button, false);
  }

  async click(control: Locator) {
    await expect(control).toBeEnabled();
    // Any sooner, and the press would be taken for the second half of a double press.
    await skipTime(this.page, DOUBLE_PRESS_MS);
    const tried = new Set();
    for (let steps = 0; steps < 60; steps++) {
      const [here, box] = [await this.selected(), await control.boundingBox()];
      const [east, south] = ['x', 'y'].map((axis) => centreOf(box)[axis] - (here?.[axis] ?? 0));
      if (here && Math.abs(east) < box.width / 2 && Math.abs(south) < box.height / 2)
        return this.tap('confirm');
      const ways = Object.entries({ E: east, W: -east, S: south, N: -south }).sort(
        (a, b) => b[1] - a[1],
      );
      const [way] =
        ways.find(([way]) => !tried.has(JSON.stringify([here, way]))) ?? ways[steps % 4];
      tried.add(JSON.stringify([here, way]));
      await this.tap(way);
    }
    throw new Error(`No way leads to ${control}`);
  }

  async fill(order) {
    const queue = [{ cloth: FLAT, chords: [] }];
    const seen = new Set();
    for (const { cloth, chords } of queue) {
      if (visible(cloth) === order) {
        for (const chord of chords) await this.tap(...chord);
        return;
      }
      for (const chord of ['over', 'under', 'half'].flatMap((kind) =>
        DIRECTIONS.map((way) => [kind, way]),
      )) {
        const move = directionalMove(cloth, ...chord);
        const after = move && stepOf(cloth, move).after;
        if (!after || seen.has(surfaceOf(after)) || !hasAll(surfaceOf(after).outside, order))
          continue;
        seen.add(surfaceOf(after));
        queue.push({ cloth: after, chords: [...chords, chord] });
      }
    }
  }
}

export class Keyboard extends Buttons {
  set = (button, isDown) => this.page.keyboard[isDown ? 'down' : 'up'](KEYS[button]);

  selected = () =>
    this.page.evaluate(() => {
      const box = document.activeElement.closest('button, input')?.getBoundingClientRect();
      return box
        ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }
        : null;
    });
}

/** A stand-in for the browser's gamepad, the only one in the page. */
export class Pad extends Buttons {
  static async connect(page: Page) {
    await page.evaluate(() => {
      window.pad = {
        index: 1,
        id: 'A pad',
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
        timestamp: 0,
      };
      navigator.getGamepads = () => {
        window.onPolled?.();
        return [null, window.pad];
      };
      dispatchEvent(new Event('gamepadconnected'));
    });
    return new Pad(page);
  }

  /** Resolves once the game has read the pad. */
  set = (button, isDown) =>
    this.page.evaluate(
      ([index, pressed]) => {
        window.pad.buttons[index].pressed = pressed;
        window.pad.timestamp = performance.now();
        return new Promise((resolve) => Object.assign(window, { onPolled: resolve }));
      },
      [PAD_BUTTONS[button], isDown],
    );

  disconnect = () => this.page.evaluate(() => void Object.assign(window, { pad: null }));

  selected = () =>
    this.page.evaluate(() => {
      const box = document.querySelector('[data-cursor]:not([hidden])')?.getBoundingClientRect();
      return box ? { x: Math.round(box.x), y: Math.round(box.y) } : null;
    });
}
