import type { ButtonName, KeyButton } from '../../input/buttons.ts';
import { ButtonPlayer, type Selection } from '../../input/buttons.ts';
import { type Bookmark, bookmarkOf, controlAt } from '../../input/controls.ts';
import type { Cursors } from '../../input/cursors.ts';
import type { Device } from '../../input/device.ts';
import type { PadButton, UnmappedButton } from '../../input/gamepads.ts';
import type { LatePresses } from '../../input/latePresses.ts';
import type { Activity } from '../activity.ts';
import type { RouterContext } from './deviceRouter.ts';
import { PadLayouts } from './padLayouts.ts';
import type { SeatRouting } from './seatRouting.ts';

/** Where on a control a pad's cursor points, as shares of its width and height: clear of its text. */
const CURSOR_SPOT = { x: 0.88, y: 0.7 };

const NOTE_PAD_USE_MS = 20_000;

/** The keyboard and the pads, and the control that each of them is on. */
export class ButtonDevices {
  readonly padLayouts: PadLayouts;
  private readonly keyboard: ButtonPlayer;
  private readonly pads = new Map<Device, ButtonPlayer>();
  /** Where each device was when an activity was covered. */
  private readonly bookmarks = new WeakMap<Activity, Map<ButtonPlayer, Bookmark | null>>();
  /** The top activity when the screen was last rendered. */
  private rendered: Activity | undefined;
  private padUseNotedAt = -Infinity;

  constructor(
    private readonly context: RouterContext,
    private readonly seats: SeatRouting,
    private readonly latePresses: LatePresses,
  ) {
    const { sources, stack, saved, clock } = context;
    this.padLayouts = new PadLayouts(saved.pads, clock);
    this.keyboard = this.newPlayer('keyboard', 'serve', sources.focus);
    sources.listenToGamepads({
      onButton: (device, button, isDown, at) => this.onPad(device, button, isDown, at),
      onGone: (device) => this.removePad(device),
    });
    sources.onControlsChange(() => {
      for (const pad of this.pads.values()) pad.reselect();
    });
    stack.activities.subscribe(() => this.rememberSelections());
  }

  onKeyboard(button: KeyButton, isDown: boolean, at: number): void {
    if (isDown) this.keyboard.press(button, at);
    else this.keyboard.release(button, at);
  }

  /** Tab and Esc take the keyboard elsewhere, so its next press is no double one. */
  noteKeyboardMovedOn(): void {
    this.keyboard.noteMovedOn();
  }

  releaseKeys(): void {
    this.keyboard.releaseAll();
  }

  /** Call it once a new top activity's screen is rendered. Puts each device back where it was. */
  restoreSelections(top: Activity): void {
    this.rendered = top;
    for (const [player, bookmark] of this.bookmarks.get(top) ?? []) {
      const control = bookmark && controlAt(bookmark);
      if (control) player.selection.set(control);
    }
    this.bookmarks.delete(top);
  }

  private rememberSelections(): void {
    const { rendered } = this;
    if (!rendered || rendered === this.context.stack.top || this.bookmarks.has(rendered)) return;
    const players = [this.keyboard, ...this.pads.values()];
    const entries = players.map((player) => [player, bookmarkOf(player.selection.get())] as const);
    this.bookmarks.set(rendered, new Map(entries));
  }

  private onPad(
    device: Device,
    input: PadButton | UnmappedButton,
    isDown: boolean,
    at: number,
  ): void {
    const { devices, stack } = this.context;
    const pad = this.pads.get(device) ?? this.addPad(device);
    const button = typeof input === 'string' ? input : this.padLayouts.take(device, input, isDown);
    devices.noteUse(device);
    this.holdOffScreenSaver();

    devices.report({ source: 'button', device, name: button ?? '', isDown, at });
    if (isDown && this.seats.offerSeat(device)) return;

    if (button === 'pause') {
      pad.noteMovedOn();
      if (isDown) stack.back(device);
    } else if (button) pad[isDown ? 'press' : 'release'](button, at);
  }

  private holdOffScreenSaver(): void {
    const { clock, window } = this.context;
    if (clock.now() - this.padUseNotedAt < NOTE_PAD_USE_MS) return;
    this.padUseNotedAt = clock.now();
    void window.notePadUse();
  }

  private addPad(device: Device): ButtonPlayer {
    const { devices } = this.context;
    const pad = this.newPlayer(device, 'over', cursorOf(device, devices.cursors));
    this.pads.set(device, pad);
    devices.state.setState({ pads: [...this.pads.keys()] });
    return pad;
  }

  private removePad(device: Device): void {
    this.pads.get(device)?.releaseAll();
    this.pads.delete(device);
    this.padLayouts.unplug(device);
    this.context.devices.state.setState({ pads: [...this.pads.keys()] });
    this.seats.unplug(device);
  }

  private newPlayer(device: Device, confirm: ButtonName, selection: Selection): ButtonPlayer {
    const { seats, context } = this;
    return new ButtonPlayer(device, confirm, selection, {
      controller: () => seats.placesFor(device).at(0)?.controller,
      turns: () => seats.turnsOf(device),
      isRoundOn: () => seats.isRoundOn,
      latePresses: this.latePresses,
      showTap: (tap) => context.devices.showTap(device, tap),
    });
  }
}

/** Several pads can be in the menus at once, so each has a cursor instead of the one focus. */
function cursorOf(device: Device, cursors: Cursors): Selection {
  let selected: HTMLElement | null = null;
  return {
    get: () => selected,
    set: (control) => {
      selected = control;
      const box = control?.getBoundingClientRect();
      const spot = box && {
        x: box.x + CURSOR_SPOT.x * box.width,
        y: box.y + CURSOR_SPOT.y * box.height,
      };
      cursors.show(device, spot ?? null);
    },
  };
}
