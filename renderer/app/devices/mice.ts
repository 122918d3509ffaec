import type { Device, SeatPointerEvent } from '../../input/device.ts';
import type { MouseInput } from '../../input/rawMouse.ts';
import { type CursorLimits, type MouseFeel, RawMouse } from '../../input/rawMouse.ts';
import { UnheardPointer } from '../../input/unheardPointer.ts';
import type { MiceEvent, MiceTrouble } from '../../platform/shell.ts';
import type { Stop } from '../../platform/store.ts';
import type { Point } from '../../table/layout/geometry.ts';
import { centreOf, ORIGIN } from '../../table/layout/geometry.ts';
import { middleOf } from '../../table/layout/mat.ts';
import type { Activity } from '../activity.ts';
import type { RouterContext } from './deviceRouter.ts';
import type { Mouse } from './devices.ts';
import type { SeatRouting } from './seatRouting.ts';

const USUAL_FEEL: MouseFeel = { speed: 1, isLeftHanded: false };

/** A reader that hangs is replaced within this time. */
const READER_AWAY_MS = 8000;
const PAUSE_HOLD_MS = 600;

/** Reads each mouse by itself, for as long as an activity on the stack asks for that. */
export class Mice {
  private readonly mice = new Map<Device, RawMouse>();
  private readonly unheard: UnheardPointer;
  private readonly wheelHolds = new Map<Device, Stop>();
  private unheardFoundAt = -Infinity;
  private stopReading: Stop | null = null;

  constructor(
    private readonly context: RouterContext,
    private readonly seats: SeatRouting,
    private readonly emit: (event: SeatPointerEvent) => void,
  ) {
    this.unheard = new UnheardPointer(context.clock, (input) => this.takeUnheard(input));
    context.stack.activities.subscribe((now, before) => this.followStack(now, before));
    for (const store of [context.stack.activities, context.view, context.devices.state])
      store.subscribe(() => this.limitCursors());
  }

  /** Starts the reader, unless it runs. This is also how one that has failed is tried again. */
  start(): void {
    const { devices, sources } = this.context;
    if (this.stopReading) return;
    devices.state.setState({ miceProblem: sources.listenToMice ? null : 'browser' });
    this.stopReading = sources.listenToMice?.((events) => this.takeAll(events)) ?? null;
  }

  /** While the game holds it. It gets a cursor of its own if it does what no mouse was heard to do. */
  takeSystemPointer(event: SeatPointerEvent): void {
    this.unheard.take(event);
  }

  cursorOf(device: Device): Point | null {
    return this.mice.get(device)?.reach ?? null;
  }

  /** Fetches a cursor to the seat that it has just taken. */
  goHome(device: Device): void {
    this.mice.get(device)?.goHome();
  }

  private followStack(now: readonly Activity[], before: readonly Activity[]): void {
    const readsMice = ({ input }: Activity): boolean => input.readsMice === true;
    const opened = now.filter((activity) => !before.includes(activity));
    const left = before.filter((activity) => !now.includes(activity));
    if (opened.some(readsMice)) this.start();
    if (left.some(readsMice) && !now.some(readsMice)) this.stop();
    else if (left.some(({ input }) => input.isMultiplayer)) this.resetForNextPlayers();
  }

  /** The reader runs on for the activity beneath, so that the next click is never missed. */
  private resetForNextPlayers(): void {
    const { devices, sources } = this.context;
    sources.pointerLock.free();
    this.forgetUnheard();
    for (const device of this.mice.keys()) devices.changeFeel(device, USUAL_FEEL);
  }

  private stop(): void {
    this.stopReading?.();
    this.stopReading = null;
    this.unheard.forget();
    for (const mouse of this.mice.values()) mouse.setLimits(null);
    this.mice.clear();
    this.context.devices.state.setState({ mice: [], miceProblem: null });
    this.context.sources.pointerLock.free();
  }

  private takeAll(events: readonly MiceEvent[]): void {
    for (const event of events) if (this.stopReading) this.take(event);
    this.context.frames.inNextFrame('input', this.flushAll);
  }

  private readonly flushAll = (): void => {
    for (const mouse of this.mice.values()) mouse.flush();
  };

  private take(event: MiceEvent): void {
    const { stack, sources, clock } = this.context;
    if (event.type === 'ready') {
      // While there was no reader, no click was reported.
      if (clock.now() - this.unheardFoundAt < READER_AWAY_MS) this.forgetUnheard();
      for (const mouse of this.mice.values()) mouse.drop();
      // A reader that starts again must not take back a pointer that Esc has freed.
      if (this.mice.size === 0 && stack.isMultiplayer) void sources.pointerLock.hold();
    } else if (event.type === 'trouble') {
      this.fallBack(event.trouble);
    } else {
      const device: Device = `mouse-${event.device}`;
      if (event.type === 'added') this.add(device, event.name);
      else if (event.type === 'removed') this.remove(device);
      else {
        this.unheard.noteHeard(event);
        this.takeInput(device, event);
      }
    }
  }

  private takeUnheard(input: MouseInput): void {
    if (!this.mice.has('systemMouse')) this.unheardFoundAt = this.context.clock.now();
    this.add('systemMouse', '');
    this.takeInput('systemMouse', input);
    this.context.frames.inNextFrame('input', this.flushAll);
  }

  private forgetUnheard(): void {
    this.unheard.forget();
    if (this.mice.has('systemMouse')) this.remove('systemMouse');
  }

  private takeInput(device: Device, input: MouseInput): void {
    this.context.devices.report({ source: 'mouse', device, input });
    this.mice.get(device)?.take(input);
    if (input.type === 'button' && input.button === 'middle') this.holdWheel(device, input.down);
  }

  /** A cursor that keeps to its seat cannot reach the table's pause button, so its wheel pauses. */
  private holdWheel(device: Device, isDown: boolean): void {
    const { clock, stack } = this.context;
    this.wheelHolds.get(device)?.();
    this.wheelHolds.delete(device);
    if (!isDown || !this.seats.isRoundOn || this.seats.placesFor(device).length === 0) return;
    this.wheelHolds.set(
      device,
      clock.after(PAUSE_HOLD_MS, () => stack.pause(device)),
    );
  }

  private add(device: Device, name: string): void {
    const { state, cursors } = this.context.devices;
    if (this.mice.has(device)) return;
    const mouse = new RawMouse(device, {
      emit: this.emit,
      show: (position) => cursors.show(device, position),
      flare: () => cursors.flare(device),
    });
    this.mice.set(device, mouse);
    state.setState(({ mice }) => ({ mice: [...mice, { device, name, ...USUAL_FEEL }] }));
  }

  private remove(device: Device): void {
    const { state } = this.context.devices;
    this.mice.get(device)?.setLimits(null);
    this.mice.delete(device);
    state.setState(({ mice }) => ({ mice: mice.filter((mouse) => mouse.device !== device) }));
    this.seats.unplug(device);
  }

  /** Everybody keeps their seat, and plays it with the system's one pointer. */
  private fallBack(miceProblem: MiceTrouble): void {
    const { stack, devices } = this.context;
    for (const { input } of stack.all) input.seating?.shareSystemMouse();
    this.stop();
    stack.shareMenus();
    devices.state.setState({ miceProblem });
  }

  private limitCursors(): void {
    const { mice, holdsPointer } = this.context.devices.state.getState();
    for (const mouse of mice)
      this.mice.get(mouse.device)?.setLimits(holdsPointer ? this.limitsOf(mouse) : null);
  }

  /** During a round a cursor keeps to its seat, and a mouse that may fold nothing has none. */
  private limitsOf({ device, speed, isLeftHanded }: Mouse): CursorLimits | null {
    const { seats, context } = this;
    if (seats.isRoundOn && seats.placesFor(device).length === 0) return null;

    const window = context.viewport.getState();
    const everywhere = { ...ORIGIN, ...window };
    const seat = seats.seatLayoutOf(device);
    const emptyMat = context.view.getState().mats.find(({ cloth }) => !cloth)?.frame;
    const homeMat = seat?.mat ?? emptyMat;
    return {
      speed,
      isLeftHanded,
      window,
      bounds: seats.isRoundOn && seat ? seat.bounds : everywhere,
      home: homeMat ? middleOf(homeMat) : centreOf(everywhere),
      turns: seats.turnsOf(device),
    };
  }
}
