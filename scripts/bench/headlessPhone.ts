import { io, type Socket } from 'socket.io-client';
import type { FromPhone, ToPhone } from '../../electron/phones/contract.ts';
import type { PhoneScreen } from '../../renderer/app/phones/phoneView.ts';
import { parseView } from '../../renderer/app/phones/phoneView.ts';
import { Drag } from '../../renderer/input/drag.ts';
import { gripAt } from '../../renderer/input/gesture.ts';
import { HostMirror } from '../../renderer/phone/hostMirror.ts';
import { PhoneCloth } from '../../renderer/phone/phoneCloth.ts';
import { SYSTEM_CLOCK } from '../../renderer/platform/clock.ts';
import type { Point } from '../../renderer/table/layout/geometry.ts';
import type { MatFrame } from '../../renderer/table/layout/mat.ts';
import { rayAt } from '../../renderer/table/layout/mat.ts';
import type { Folder } from './folding.ts';

/**
 * A phone's own gesture, cloth and messages, without its picture. Drawing that would take the cores
 * from the game, which a real phone does not.
 */
export class HeadlessPhone implements Folder {
  readonly host = new HostMirror(SYSTEM_CLOCK, (message) => this.socket.emit('message', message));
  readonly cloth = new PhoneCloth(SYSTEM_CLOCK, this.host);
  private readonly socket: Socket<ToPhone, FromPhone>;
  private position: Point = { x: 0, y: 0 };
  private drag: Drag | null = null;

  /** `url` is the QR code's. Each phone has an address of its own on loopback, as on a network. */
  constructor(
    url: string,
    number: number,
    private readonly frame: MatFrame,
  ) {
    const { origin, hash } = new URL(url);
    const from = { localAddress: `127.0.0.${number + 1}`, extraHeaders: { origin } };
    this.socket = io(origin, {
      ...from,
      auth: { secret: hash.slice(1) },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    this.socket
      .on('view', (text) => this.host.receive(parseView(text)))
      .on('clock', (answer) => answer(SYSTEM_CLOCK.now()));
    this.host.act({ type: 'name', name: `Player ${number}`, isClaim: false });
  }

  get screen(): PhoneScreen['type'] | 'lost' | undefined {
    return this.socket.connected ? this.host.state.getState().view?.screen.type : 'lost';
  }

  moveTo(position: Point): void {
    this.position = position;
    this.drag?.move(rayAt(this.frame, position), SYSTEM_CLOCK.now());
  }

  button(_button: unknown, isDown: boolean): void {
    const [ray, now] = [rayAt(this.frame, this.position), SYSTEM_CLOCK.now()];
    this.drag?.release(ray, now);
    const grip = isDown && gripAt(this.cloth.animation.pose, ray, true);
    this.drag = grip ? new Drag(this.cloth, grip, now) : null;
  }

  close(): void {
    this.socket.close();
  }
}
