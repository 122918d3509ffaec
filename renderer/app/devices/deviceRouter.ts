import { Clicks } from '../../input/clicks.ts';
import type { Device, SeatPointerEvent } from '../../input/device.ts';
import { LatePresses } from '../../input/latePresses.ts';
import { PointerRouter } from '../../input/pointerRouter.ts';
import type { Store } from '../../platform/store.ts';
import { isPerson } from '../../seats/participant.ts';
import { isOnMat } from '../../table/layout/mat.ts';
import type { Viewport } from '../../table/layout/table.ts';
import type { TableView } from '../activity.ts';
import { participantsOf } from '../activity.ts';
import type { SavedData } from '../saved/savedData.ts';
import type { Services } from '../services.ts';
import type { ActivityStack } from '../stack.ts';
import { ButtonDevices } from './buttonDevices.ts';
import type { DeviceEvent, Devices } from './devices.ts';
import { Mice } from './mice.ts';
import { SeatRouting } from './seatRouting.ts';

/** The parts of the app that input works with. */
export interface RouterContext extends Pick<Services, 'sources' | 'frames' | 'clock' | 'window'> {
  readonly saved: SavedData;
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
  readonly latePresses = new LatePresses();
  private readonly clicks: Clicks;
  private readonly pointers: PointerRouter;

  constructor(private readonly context: RouterContext) {
    const { stack, view, viewport, devices, sources } = context;
    this.seats = new SeatRouting(stack, view);
    this.clicks = new Clicks((chosenTiles) => devices.state.setState({ chosenTiles }));
    this.pointers = new PointerRouter(
      (device) => this.seats.placesFor(device),
      this.clicks,
      (event) => this.isMeantForCloth(event),
    );
    this.buttons = new ButtonDevices(context, this.seats, this.latePresses);
    this.mice = new Mice(context, this.seats, (event) => this.onSingleMouse(event));

    sources.listenToPointers((event) => this.onSystemPointer(event));
    sources.listenToKeyboard({
      onKey: (code, isDown, at) => this.onKey(code, isDown, at),
      onButton: (button, isDown, at) => this.buttons.onKeyboard(button, isDown, at),
      onEscape: (field) => this.onEscape(field),
      onBlur: () => this.onBlur(),
    });
    devices.listen((event) => this.noteRefusal(event));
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
    if (isMouse && sources.pointerLock.isHeld()) {
      this.mice.takeSystemPointer(event);
      return;
    }
    if (event.type === 'down') devices.noteUse(event.device);
    const isTaken = this.pointers.handle(event);
    if (event.type === 'down' && isMouse && !isTaken) this.onClickOnNothing();
    devices.report({ source: 'pointer', event });
  }

  /** A click on no control takes a seat, or where mice are told apart, locks the pointer again. */
  private onClickOnNothing(): void {
    const { stack, devices, sources } = this.context;
    if (devices.state.getState().miceProblem) this.seats.offerSeat('systemMouse');
    // A pause ends when the pointer is taken, which only its Resume button may ask for.
    else if (stack.isMultiplayer && !stack.all.some(({ input }) => input.keepsPointerFree))
      void sources.pointerLock.hold();
  }

  private onKey(name: string, isDown: boolean, at: number): void {
    const { devices } = this.context;
    if (isDown) devices.noteUse('keyboard');
    if (isDown && (name === 'Tab' || name === 'Escape')) this.buttons.noteKeyboardMovedOn();
    devices.report({ source: 'button', device: 'keyboard', name, isDown, at });
  }

  /** Each press of Esc undoes one thing. Among several people, the flaps in hand are not its to drop. */
  private onEscape(field: HTMLElement | null): void {
    const { stack, sources, view } = this.context;
    const people = participantsOf(view.getState()).filter((one) => one && isPerson(one));
    if (sources.pointerLock.isHeld()) sources.pointerLock.free();
    else if (field && !stack.top?.isDialog) field.blur();
    else if (people.length > 1 || !this.pointers.cancelFolds()) stack.back(null);
  }

  private isMeantForCloth({ device, position, at }: SeatPointerEvent): boolean {
    const { mats } = this.context.view.getState();
    return (
      this.latePresses.isLate(device, at) && mats.some(({ frame }) => isOnMat(frame, position))
    );
  }

  private noteRefusal(event: DeviceEvent): void {
    const { stack, devices } = this.context;
    const driver = stack.top?.input.driver?.getState();
    const device = pressedBy(event);
    if (driver && device && device !== driver)
      devices.state.setState(({ refusedPresses }) => ({ refusedPresses: refusedPresses + 1 }));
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

function pressedBy(event: DeviceEvent): Device | null {
  if (event.source === 'phone') return null;
  if (event.source === 'pointer') return event.event.type === 'down' ? event.event.device : null;
  const isDown =
    event.source === 'button' ? event.isDown : event.input.type === 'button' && event.input.down;
  return isDown ? event.device : null;
}
