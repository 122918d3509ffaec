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
import { controlAround, controlToward, firstControl, pressControl } from './controls.ts';
import type { Device } from './device.ts';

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
    if (button === 'over' || button === 'under' || button === 'half') {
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
}

/** Lets a keyboard or a pad both fold and work the menus, with the same few buttons. */
export class ButtonPlayer {
  private readonly folder: ButtonFolder;
  /** The control that the confirm button went down on, until that button turns out to be a fold's. */
  private confirming: HTMLElement | null = null;

  constructor(
    private readonly device: Device,
    /** Outside a round, a tap on this presses the selected control. */
    private readonly confirm: ButtonName,
    readonly selection: Selection,
    private readonly context: ButtonContext,
  ) {
    this.folder = new ButtonFolder(context.controller);
  }

  press(button: ButtonName, at: number): void {
    // Asked first: in practice a serve ends the round at once, and must not press a control too.
    const isRoundOn = this.context.isRoundOn();
    const hasFolded = this.folder.press(button, at);
    this.context.showTap(this.folder.waiting);
    this.confirming = null;
    if (isRoundOn) return;

    const selected = this.selected();
    const isWalking = isDirection(button) && !hasFolded;
    if (!selected && (isWalking || button === this.confirm))
      this.selection.set(firstControl(this.device));
    else if (button === this.confirm) this.confirming = selected;
    else if (selected && isWalking) {
      this.selection.set(controlToward(this.device, selected, button, this.context.turns()));
    }
  }

  release(button: ButtonName, at: number): void {
    this.folder.release(button);
    if (button === this.confirm && !this.context.isRoundOn()) this.folder.forgetTap();
    this.context.showTap(this.folder.waiting);
    if (button === this.confirm && this.confirming)
      pressControl(this.confirming, { device: this.device, at });
    this.confirming = null;
  }

  releaseAll(): void {
    this.folder.releaseAll();
    this.context.showTap(null);
    this.confirming = null;
  }

  /** Keeps the selection on something that can be pressed, after the screen has changed. */
  reselect(): void {
    this.selection.set(
      this.context.isRoundOn() ? null : (this.selected() ?? firstControl(this.device)),
    );
  }

  private selected(): HTMLElement | null {
    return controlAround(this.selection.get(), this.device);
  }
}

function isDirection(button: ButtonName): button is Direction {
  return DIRECTIONS.some((direction) => direction === button);
}
