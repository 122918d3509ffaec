import { Clicks } from '../../input/clicks.ts';
import type { SeatPointerEvent } from '../../input/device.ts';
import { PointerRouter } from '../../input/pointerRouter.ts';
import type { Store } from '../../platform/store.ts';
import type { Viewport } from '../../table/layout/table.ts';
import type { TableView } from '../activity.ts';
import type { Services } from '../services.ts';
import type { ActivityStack } from '../stack.ts';
import { ButtonDevices } from './buttonDevices.ts';
import type { Devices } from './devices.ts';
import { Mice } from './mice.ts';
import { SeatRouting } from './seatRouting.ts';

/** The parts of the app that input works with. */
export interface RouterContext extends Pick<Services, 'sources' | 'frames' | 'clock'> {
  readonly stack: ActivityStack;
  readonly view: Store<TableView>;
  readonly viewport: Store<Viewport>;
  readonly devices: Devices;
}

/** Takes the events of every device to the top activity, as its input policy allows. */
export class DeviceRouter {
  readonly seats: SeatRouting;
  readonly buttons: ButtonDevices;
  readonly mice: Mice;
  private readonly clicks: Clicks;
  private readonly pointers: PointerRouter;

  constructor(private readonly context: RouterContext) {
    const { stack, view, viewport, devices, sources } = context;
    this.seats = new SeatRouting(stack, view);
    this.clicks = new Clicks((chosenTiles) => devices.state.setState({ chosenTiles }));
    this.pointers = new PointerRouter((device) => this.seats.placesFor(device), this.clicks);
    this.buttons = new ButtonDevices(context, this.seats);
    this.mice = new Mice(context, this.seats, (event) => this.onSingleMouse(event));

    sources.listenToPointers((event) => this.onSystemPointer(event));
    sources.listenToKeyboard({
      onKey: (code, isDown, at) => this.onKey(code, isDown, at),
      onButton: (button, isDown, at) => this.buttons.onKeyboard(button, isDown, at),
      onEscape: (field) => this.onEscape(field),
      onBlur: () => this.onBlur(),
    });
    sources.pointerLock.onChange(() => this.onPointerLockChange());
    stack.activities.subscribe(() => this.pointers.cancelFolds());
    viewport.subscribe(() => this.pointers.cancelFolds());
    view.subscribe((now) => this.cancelStaleFolds(now));
  }

  /** For a single mouse's click that is reported before the system's pointer reports the same. */
  pressUnderSystemPointer(): void {
    this.pointers.pressUnder('systemMouse', {
      device: 'systemMouse',
      at: this.context.clock.now(),
    });
  }

  private onSingleMouse(event: SeatPointerEvent): void {
    const { stack, devices } = this.context;
    const { device } = event;
    if (event.type === 'down') devices.noteUse(device);
    const isTaken = this.pointers.handle(event);
    if (event.type === 'down' && !isTaken && this.seats.offerSeat(device)) this.mice.goHome(device);
    const setsSpeed = stack.top?.input.isMultiplayer && !this.pointers.isFolding(event);
    if (event.type === 'wheel' && setsSpeed) devices.stepSpeed(device, -Math.sign(event.notches));
  }

  private onSystemPointer(event: SeatPointerEvent): void {
    const { devices, sources } = this.context;
    const isMouse = event.device === 'systemMouse';
    // Every mouse moves the system's pointer too, and must not count twice.
    if (isMouse && sources.pointerLock.isHeld()) return;
    if (event.type === 'down') devices.noteUse(event.device);
    const isTaken = this.pointers.handle(event);
    if (event.type === 'down' && isMouse && !isTaken) this.onClickOnNothing();
    devices.report({ source: 'pointer', event });
  }

  /** A click on no control takes a seat, or where mice are told apart, locks the pointer again. */
  private onClickOnNothing(): void {
    const { stack, devices, sources } = this.context;
    if (devices.isSeatable('systemMouse')) this.seats.offerSeat('systemMouse');
    // A pause ends when the pointer is taken, which only its Resume button may ask for.
    else if (stack.isMultiplayer && !stack.all.some(({ input }) => input.keepsPointerFree))
      sources.pointerLock.hold();
  }

  private onKey(name: string, isDown: boolean, at: number): void {
    const { devices } = this.context;
    if (isDown) devices.noteUse('keyboard');
    devices.report({ source: 'button', device: 'keyboard', name, isDown, at });
  }

  /** Each press of Esc undoes one thing. */
  private onEscape(field: HTMLElement | null): void {
    const { stack, sources } = this.context;
    if (sources.pointerLock.isHeld()) sources.pointerLock.free();
    else if (field) field.blur();
    else if (!this.pointers.cancelFolds()) stack.back(null);
  }

  private onBlur(): void {
    this.pointers.cancelFolds();
    this.buttons.releaseKeys();
  }

  private onPointerLockChange(): void {
    const { stack, devices, sources } = this.context;
    const holdsPointer = sources.pointerLock.isHeld();
    devices.state.setState({ holdsPointer });
    stack.shareMenus();
    if (!holdsPointer) stack.pause(null);
  }

  private cancelStaleFolds({ mats }: TableView): void {
    this.pointers.cancelStaleFolds();
    this.clicks.cancelWhere(
      ({ place }) => !mats.some(({ cloth }) => cloth?.controller === place.controller),
    );
  }
}
