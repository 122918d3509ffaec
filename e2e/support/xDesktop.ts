import { ask, XConnection } from '../../electron/mice/xinput/connection.ts';

const KEY_PRESS = 2;
const BUTTON_PRESS = 4;
const CLIENT_MESSAGE = 33;
const TO_WINDOW_MANAGER = 0x180000;
const ICONIC = 3;
const REMOVE = 0;
const FROM_TASK_BAR = 2;

/** Key codes of the usual layout. A number in a chord is a mouse button. */
// biome-ignore format: a table
const KEYS = {
  Escape: 9, Minus: 20, Plus: 21, q: 24, w: 25, r: 27, i: 31, o: 32, p: 33, Ctrl: 37, d: 40,
  h: 43, Shift: 50, x: 53, n: 57, m: 58, Alt: 64, F2: 68, F4: 70, F5: 71, F11: 95, F12: 96,
  Left: 113, Super: 133,
};

/** The real keyboard of the X server on $DISPLAY, and what its window manager does with one window. */
export class XDesktop {
  static async around(app) {
    const window = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE(),
    );
    const server = await XConnection.open();
    const xtest = await ask((done) => server.client.require('xtest', done));
    return new XDesktop(server, xtest, window);
  }

  constructor(server, xtest, window) {
    Object.assign(this, { server, client: server.client, xtest, window });
    this.root = server.client.display.screen[0].root;
  }

  /** Such as `Alt+F4`, or `Ctrl+4` for the wheel with Ctrl held. */
  async press(chord) {
    const presses = chord
      .split('+')
      .map((name) => (name in KEYS ? [KEY_PRESS, KEYS[name]] : [BUTTON_PRESS, Number(name)]));
    const releases = presses.map(([type, code]) => [type + 1, code]).reverse();
    for (const [type, code] of [...presses, ...releases])
      this.xtest.FakeInput(type, code, 0, 0, 0, 0);
    await this.server.caughtUp();
  }

  /** As a task bar would. */
  minimise() {
    return this.tellManager('WM_CHANGE_STATE', ICONIC);
  }

  activate() {
    return this.tellManager('_NET_ACTIVE_WINDOW', FROM_TASK_BAR);
  }

  async endFullScreen() {
    await this.tellManager('_NET_WM_STATE', REMOVE, await this.atom('_NET_WM_STATE_FULLSCREEN'));
  }

  /** In the window manager's own words, not Electron's. */
  async state() {
    const states = await this.property(this.window, '_NET_WM_STATE');
    const has = async (name) => states.includes(await this.atom(`_NET_WM_STATE_${name}`));
    const [active] = await this.property(this.root, '_NET_ACTIVE_WINDOW');
    return {
      isFullScreen: await has('FULLSCREEN'),
      isHidden: await has('HIDDEN'),
      isActive: active === this.window,
    };
  }

  close() {
    this.client.terminate();
  }

  atom(name) {
    return ask((done) => this.client.InternAtom(false, name, done));
  }

  async property(window, name) {
    const atom = await this.atom(name);
    const { data } = await ask((done) => this.client.GetProperty(0, window, atom, 0, 0, 64, done));
    return Array.from({ length: data.length / 4 }, (_, index) => data.readUInt32LE(4 * index));
  }

  async tellManager(type, ...words) {
    const event = Buffer.alloc(32);
    event.writeUInt8(CLIENT_MESSAGE, 0);
    event.writeUInt8(32, 1);
    for (const [index, word] of [this.window, await this.atom(type), ...words].entries()) {
      event.writeUInt32LE(word, 4 + 4 * index);
    }
    this.client.SendEvent(this.root, 0, TO_WINDOW_MANAGER, event);
    await this.server.caughtUp();
  }
}
