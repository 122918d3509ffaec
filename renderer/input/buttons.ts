import { type Cloth, extentOf } from '../../engine/cloth/cloth.ts';
import {
  AXIS_OF,
  DIRECTIONS,
  type Direction,
  type Move,
  SIGN_OF,
  turnOver,
} from '../../engine/cloth/move.ts';
import type { QuarterTurns } from '../table/layout/geometry.ts';
import type { ClothController } from './clothController.ts';
import {
  controlAround,
  controlToward,
  DOUBLE_PRESS_MS,
  firstControl,
  pressControl,
} from './controls.ts';
import type { Device } from './device.ts';
import { type LatePresses, NEXT_KEY_MS } from './latePresses.ts';

/** What a key or a pad's button stands for. */
export type ButtonName =
  FoldKind | Direction | 'undo' | 'flatten' | 'turnOver' | 'giveUp' | 'serve' | 'hint';

/** A kind of fold that was tapped, and waits for its direction while the cloth lies as it did. */
export interface Tap {
  readonly kind: FoldKind;
  readonly controller: ClothController;
  readonly cloth: Cloth;
}

/** Plays a cloth with buttons alone. A keyboard has one of these, and so has each pad. */
export class ButtonFolder {
  /** In the order pressed: the last one counts. */
  private heldKinds: FoldKind[] = [];
  /** A kind that has had no direction yet. It waits for one even if it is let go, so none need be held. */
  private tapped: Tap | null = null;

  constructor(private readonly controllerNow: () => ClothController | undefined) {}

  /** Null while its button is still down, which needs no reminder. */
  get waiting(): Tap | null {
    return this.heldKinds.length === 0 ? this.tapped : null;
  }

  /** Says whether a direction was for a fold, so that otherwise it can go to the menus. */
  press(button: ButtonName, at: number): boolean {
    const controller = this.controllerNow();
    const cloth = controller?.mayFold() ? controller.animation.pose.cloth : null;
    const tapped = this.tapped?.cloth === cloth ? this.tapped.kind : undefined;
    const kind = this.heldKinds.at(-1) ?? tapped;
    this.tapped = null;
    if (isFoldKind(button)) {
      this.heldKinds.push(button);
      if (controller && cloth) this.tapped = { kind: button, controller, cloth };
    } else if (controller && cloth) this.act(controller, button, kind, at);
    return controller !== undefined && kind !== undefined;
  }

  /** The last tap was meant for something else. */
  forgetTap(): void {
    this.tapped = null;
  }

  release(button: ButtonName): void {
    this.heldKinds = this.heldKinds.filter((kind) => kind !== button);
  }

  releaseAll(): void {
    this.heldKinds = [];
    this.forgetTap();
  }

  private act(
    controller: ClothController,
    button: Exclude<ButtonName, FoldKind>,
    kind: FoldKind | undefined,
    at: number,
  ): void {
    const { cloth } = controller.animation.pose;
    switch (button) {
      case 'undo':
      case 'flatten':
      case 'giveUp':
      case 'serve':
        controller.act({ type: button }, at);
        break;
      case 'hint':
        controller.askForHint?.();
        break;
      case 'turnOver':
        controller.act({ type: 'move', move: turnOver(cloth) }, at);
        break;
      default: {
        const move = kind && directionalMove(cloth, kind, button);
        if (move) controller.act({ type: 'move', move }, at);
      }
    }
  }
}

/** Keys and pads have no cursor: one of these is pressed, and then a direction. */
type FoldKind = 'over' | 'under' | 'half';

/** The flap travels the way that was pressed. Null where the cloth has no such fold. */
export function directionalMove(cloth: Cloth, kind: FoldKind, toward: Direction): Move | null {
  const length = extentOf(cloth)[AXIS_OF[toward]];
  const flap = kind === 'half' ? length / 2 : 1;
  if (length === 1 || !Number.isInteger(flap)) return null;
  return { toward, line: SIGN_OF[toward] > 0 ? flap : length - flap, over: kind !== 'under' };
}

/** The control that a keyboard or a pad is on. */
export interface Selection {
  get(): Element | null;
  set(control: HTMLElement | null): void;
}

interface ButtonContext {
  controller(): ClothController | undefined;
  turns(): QuarterTurns;
  /** During a round every button is for the cloth, and none for the menus. */
  isRoundOn(): boolean;
  showTap(tap: Tap | null): void;
  readonly latePresses: LatePresses;
}

/** The space bar presses the control that has the focus, and never folds. */
export type KeyButton = ButtonName | 'press';

/** Lets a keyboard or a pad both fold and work the menus, with the same few buttons. */
export class ButtonPlayer {
  private readonly folder: ButtonFolder;
  /** The control that a confirm button went down on, until that button turns out to be a fold's. */
  private confirming: HTMLElement | null = null;
  /** The last control that it pressed, or null for a serve, unless it has moved on since. */
  private lastPress: { readonly control: HTMLElement | null; readonly at: number } | null = null;
  /** When it chose a kind of fold that no menu took, if that was its last press. */
  private kindChosenAt = -Infinity;
  private heldKind: FoldKind | null = null;
  /** When its player last worked a menu, and so knew that no round was on. */
  private inMenuAt = -Infinity;

  constructor(
    private readonly device: Device,
    /** Outside a round, a tap on this presses the selected control. */
    private readonly confirm: ButtonName,
    readonly selection: Selection,
    private readonly context: ButtonContext,
  ) {
    this.folder = new ButtonFolder(context.controller);
  }

  press(button: KeyButton, at: number): void {
    this.confirming = null;
    const isRoundOn = this.context.isRoundOn();
    const isForMenu = !isRoundOn && !this.isLate(button, at);
    if (isRoundOn) this.pressInRound(button, at);
    else if (isForMenu) this.pressInMenu(button, at);
    this.kindChosenAt = isFoldKind(button) && !isForMenu ? at : -Infinity;
    if (isFoldKind(button)) this.heldKind = button;
    this.context.showTap(this.folder.waiting);
  }

  release(button: KeyButton, at: number): void {
    const control = this.confirming;
    if (button === this.heldKind) this.heldKind = null;
    if (button !== 'press') this.folder.release(button);
    if (button === this.confirm && !this.context.isRoundOn()) this.folder.forgetTap();
    this.context.showTap(this.folder.waiting);
    if (!control || !this.isConfirm(button)) return;
    this.confirming = null;
    this.lastPress = { control, at };
    pressControl(control, { device: this.device, at });
  }

  releaseAll(): void {
    this.folder.releaseAll();
    this.context.showTap(null);
    this.confirming = null;
    this.heldKind = null;
  }

  /** Its player has chosen another control, so the next press is no double one. */
  noteMovedOn(): void {
    this.lastPress = null;
  }

  /** Keeps the selection on something that can be pressed, after the screen has changed. */
  reselect(): void {
    this.selection.set(
      this.context.isRoundOn() ? null : (this.selected() ?? firstControl(this.device)),
    );
  }

  /** Tab can reach a control during a round, and Enter is then for that. Folding leaves it again. */
  private pressInRound(button: KeyButton, at: number): void {
    const selected = this.selected();
    this.inMenuAt = -Infinity;
    if (button === 'press' || (selected && button === this.confirm && !isFoldKind(button))) {
      this.beginConfirming(selected, at);
      return;
    }
    if (selected) this.selection.set(null);
    if (button === 'serve' && this.isConfirm(button)) this.lastPress = { control: null, at };
    this.folder.press(button, at);
  }

  private pressInMenu(button: KeyButton, at: number): void {
    const hasFolded = button !== 'press' && this.folder.press(button, at);
    const selected = this.selected();
    this.inMenuAt = at;
    if (this.isConfirm(button)) {
      if (selected) this.beginConfirming(selected, at);
      else this.selection.set(firstControl(this.device));
    } else if (isDirection(button) && !hasFolded) {
      const { device, context } = this;
      this.noteMovedOn();
      this.selection.set(
        selected ? controlToward(device, selected, button, context.turns()) : firstControl(device),
      );
    }
  }

  /** A fold that is begun, or gone on with, by a player who has not seen that the cloth is gone. */
  private isLate(button: KeyButton, at: number): boolean {
    const { device, context } = this;
    const { latePresses } = context;
    const beginsFold =
      isFoldKind(button) &&
      button !== this.confirm &&
      !context.controller()?.mayFold() &&
      latePresses.mayHaveMissedEnd(this.inMenuAt, at);
    const endsFold = isDirection(button) && at - this.kindChosenAt < NEXT_KEY_MS;
    const isLate = beginsFold || endsFold || latePresses.isLate(device, at);
    const foldsOn = isLate && isDirection(button) && this.heldKind !== null;
    if (beginsFold || endsFold || foldsOn) latePresses.noteFolding(device, at);
    if (button === 'serve') latePresses.noteDone(device);
    return isLate;
  }

  /** The second half of a double press must not press what the first half brought up. */
  private beginConfirming(control: HTMLElement | null, at: number): void {
    const last = this.lastPress;
    const fallsThrough = last && last.control !== control && at - last.at < DOUBLE_PRESS_MS;
    this.confirming = fallsThrough ? null : control;
  }

  private isConfirm(button: KeyButton): boolean {
    return button === this.confirm || button === 'press';
  }

  private selected(): HTMLElement | null {
    return controlAround(this.selection.get(), this.device);
  }
}

function isFoldKind(button: KeyButton): button is FoldKind {
  return button === 'over' || button === 'under' || button === 'half';
}

function isDirection(button: KeyButton): button is Direction {
  return DIRECTIONS.some((direction) => direction === button);
}
