import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import type { KnownPads, PadAction } from '../../../engine/formats/pads.ts';
import { PAD_ACTIONS, withPad } from '../../../engine/formats/pads.ts';
import type { Device } from '../../input/device.ts';
import type { UnmappedButton } from '../../input/gamepads.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Stop } from '../../platform/store.ts';

/** Every order can be folded and served with this many of `PAD_ACTIONS`. */
const FEWEST_BUTTONS = 4;
/** Nobody is answering, so the question makes way until the pad's next press. */
const GIVE_UP_MS = 30_000;

/** A pad whose player is being asked for its buttons. */
export interface PadQuestion {
  readonly device: Device;
  readonly padId: string;
  /** The answers so far, in the order of `PAD_ACTIONS`. */
  readonly buttons: readonly number[];
}

/** A small pad runs out of buttons, and its player says so by pressing one again. */
export function mayEndEarly({ buttons }: PadQuestion): boolean {
  return buttons.length >= FEWEST_BUTTONS;
}

/** Asks once for the buttons of each model of pad that the browser does not know. */
export class PadLayouts {
  readonly questions = createStore<readonly PadQuestion[]>(() => []);
  private readonly ids = new Map<Device, string>();
  private readonly timers = new Map<Device, Stop>();

  constructor(
    private readonly known: StoreApi<KnownPads>,
    private readonly clock: Clock,
  ) {}

  isUnmapped(device: Device): boolean {
    return this.ids.has(device);
  }

  /** What the button does. Nothing, if it has no action or is the answer to a question. */
  take(device: Device, { padId, index }: UnmappedButton, isDown: boolean): PadAction | undefined {
    this.ids.set(device, padId);
    const question = this.questions.getState().find((one) => one.device === device);
    const layout = this.known.getState().pads.find(({ id }) => id === padId)?.layout;
    if (layout && !question) return PAD_ACTIONS.find((action) => layout[action] === index);
    if (isDown && question) this.answer(question, index);
    else if (isDown) this.ask(device);
    return undefined;
  }

  /** The old answers stand until all the new ones are given. */
  ask(device: Device, buttons: readonly number[] = []): void {
    const padId = this.ids.get(device);
    if (padId === undefined) return;
    this.endQuestion(device);
    this.questions.setState((others) => [...others, { device, padId, buttons }], true);
    this.timers.set(
      device,
      this.clock.after(GIVE_UP_MS, () => this.endQuestion(device)),
    );
  }

  unplug(device: Device): void {
    this.endQuestion(device);
    this.ids.delete(device);
  }

  private answer(question: PadQuestion, index: number): void {
    const { device, padId } = question;
    const isRepeat = question.buttons.includes(index);
    const buttons = isRepeat ? question.buttons : [...question.buttons, index];
    if (isRepeat ? !mayEndEarly(question) : buttons.length < PAD_ACTIONS.length) {
      this.ask(device, buttons);
      return;
    }
    const layout = Object.fromEntries(buttons.map((button, place) => [PAD_ACTIONS[place], button]));
    this.known.setState((known) => withPad(known, padId, layout), true);
    for (const other of this.questions.getState())
      if (other.padId === padId) this.endQuestion(other.device);
  }

  private endQuestion(device: Device): void {
    this.timers.get(device)?.();
    this.questions.setState((all) => all.filter((one) => one.device !== device), true);
  }
}
