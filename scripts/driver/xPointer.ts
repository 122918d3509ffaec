import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Extensions } from 'x11';
import type { MouseButton } from '../../electron/mice/events.ts';
import { ask, XConnection } from '../../electron/mice/xinput/connection.ts';
import { type Extent, ORIGIN, type Point } from '../../renderer/table/layout/geometry.ts';
import { WINDOW } from './window.ts';

/** At its usual speed, a cursor that the game draws crosses the window in this many counts. */
export const COUNTS_ACROSS = 1920;

const BUTTON_PRESS = 4;
const BUTTON_RELEASE = 5;
const MOTION = 6;
const RELATIVE = 1;
const BUTTONS: Readonly<Record<MouseButton, number>> = { left: 1, middle: 2, right: 3 };
const WHEEL_AWAY = 4;
const WHEEL_TOWARD = 5;

const run = promisify(execFile);

interface Connection {
  readonly server: XConnection;
  readonly xtest: Extensions['xtest'];
  readonly masterId: number;
}

/**
 * A real pointer of the X server on $DISPLAY, which lists it as "`name` XTEST pointer". Its input is
 * sent at once and not waited for. While it is unplugged, its input goes nowhere.
 */
export class XPointer {
  /** Where its cursor is taken to be. Set this whenever the cursor has been seen. */
  position: Point = ORIGIN;
  private connection: Connection | null = null;

  constructor(
    readonly name: string,
    public pixelsPerCount: number = WINDOW.width / COUNTS_ACROSS,
  ) {}

  get isPluggedIn(): boolean {
    return this.connection !== null;
  }

  async plugIn(): Promise<this> {
    // Connecting comes first, because a server without clients resets itself.
    const server = await XConnection.open();
    await run('xinput', ['create-master', this.name]);
    const master = (await server.devices()).find(({ name }) => name === `${this.name} pointer`);
    if (!master) throw new Error(`The X server made no pointer named ${this.name}`);
    server.setClientPointer(master.deviceId);
    const xtest = await ask<Extensions['xtest']>((done) => server.client.require('xtest', done));
    this.connection = { server, xtest, masterId: master.deviceId };
    return this;
  }

  async unplug(): Promise<void> {
    if (!this.connection) return;
    const { server, masterId } = this.connection;
    this.connection = null;
    await server.caughtUp();
    await run('xinput', ['remove-master', String(masterId)]);
    server.client.terminate();
  }

  /** In counts. */
  move(dx: number, dy: number): void {
    this.connection?.xtest.FakeInput(MOTION, RELATIVE, 0, 0, dx, dy);
  }

  /** Steers the cursor from `position`, in one move. */
  moveTo(point: Point): void {
    const { position, pixelsPerCount } = this;
    const dx = Math.round((point.x - position.x) / pixelsPerCount);
    const dy = Math.round((point.y - position.y) / pixelsPerCount);
    if (dx !== 0 || dy !== 0) this.move(dx, dy);
    this.position = { x: position.x + dx * pixelsPerCount, y: position.y + dy * pixelsPerCount };
  }

  /** The system's cursor cannot be seen from the page, so it is first pushed into the corner. */
  moveSystemCursorTo({ x, y }: Point): void {
    this.move(-COUNTS_ACROSS, -COUNTS_ACROSS);
    this.move(Math.round(x), Math.round(y));
  }

  button(button: MouseButton, isDown: boolean): void {
    this.sendButton(BUTTONS[button], isDown);
  }

  /** At `point`, or else where it is. */
  click(point?: Point): void {
    if (point) this.moveTo(point);
    this.button('left', true);
    this.button('left', false);
  }

  releaseButtons(): void {
    for (const button of Object.values(BUTTONS)) this.sendButton(button, false);
  }

  /** Positive is toward the user. */
  wheel(notches: number): void {
    const button = notches > 0 ? WHEEL_TOWARD : WHEEL_AWAY;
    for (let notch = 0; notch < Math.abs(notches); notch++) {
      this.sendButton(button, true);
      this.sendButton(button, false);
    }
  }

  /** Resolves once the server has handled everything sent so far. */
  async delivered(): Promise<void> {
    await this.connection?.server.caughtUp();
  }

  private sendButton(button: number, isDown: boolean): void {
    this.connection?.xtest.FakeInput(isDown ? BUTTON_PRESS : BUTTON_RELEASE, button, 0, 0, 0, 0);
  }
}

/** Runs `work` with one pointer plugged in for each seat. */
export async function withFivePointers<Result>(
  work: (pointers: readonly XPointer[]) => Promise<Result>,
  window: Extent = WINDOW,
): Promise<Result> {
  const names = ['One', 'Two', 'Three', 'Four', 'Five'];
  const pointers = names.map((name) => new XPointer(name, window.width / COUNTS_ACROSS));
  try {
    for (const pointer of pointers) await pointer.plugIn();
    return await work(pointers);
  } finally {
    for (const pointer of pointers) await pointer.unplug();
  }
}
