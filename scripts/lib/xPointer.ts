import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Extensions } from 'x11';
import type { MouseButton } from '../../electron/mice/events.ts';
import { ask, XConnection } from '../../electron/mice/xinput/connection.ts';

const BUTTON_PRESS = 4;
const BUTTON_RELEASE = 5;
const MOTION = 6;
const RELATIVE = 1;
const BUTTONS: Readonly<Record<MouseButton, number>> = { left: 1, middle: 2, right: 3 };
const WHEEL_AWAY = 4;
const WHEEL_TOWARD = 5;

const run = promisify(execFile);

/** A real pointer of the X server on $DISPLAY. Its requests are sent at once, and not waited for. */
export class XPointer {
  private constructor(
    private readonly server: XConnection,
    private readonly xtest: Extensions['xtest'],
    private readonly masterId: number,
  ) {}

  /** The server lists it as "`name` XTEST pointer". */
  static async plugIn(name: string): Promise<XPointer> {
    // Connecting comes first, because a server without clients resets itself.
    const server = await XConnection.open();
    await run('xinput', ['create-master', name]);
    const master = (await server.devices()).find((device) => device.name === `${name} pointer`);
    if (!master) throw new Error(`The X server made no pointer named ${name}`);
    server.setClientPointer(master.deviceId);
    const xtest = await ask<Extensions['xtest']>((done) => server.client.require('xtest', done));
    return new XPointer(server, xtest, master.deviceId);
  }

  move(dx: number, dy: number): void {
    this.xtest.FakeInput(MOTION, RELATIVE, 0, 0, dx, dy);
  }

  button(button: MouseButton, down: boolean): void {
    this.press(BUTTONS[button], down);
  }

  /** Positive is toward the user. */
  wheel(notches: number): void {
    for (let notch = 0; notch < Math.abs(notches); notch++) {
      for (const down of [true, false]) this.press(notches > 0 ? WHEEL_TOWARD : WHEEL_AWAY, down);
    }
  }

  /** Resolves once the server has handled everything sent so far. */
  delivered(): Promise<void> {
    return this.server.caughtUp();
  }

  async unplug(): Promise<void> {
    await run('xinput', ['remove-master', String(this.masterId)]);
    this.server.client.terminate();
  }

  private press(button: number, down: boolean): void {
    this.xtest.FakeInput(down ? BUTTON_PRESS : BUTTON_RELEASE, button, 0, 0, 0, 0);
  }
}
