import { DIRECTIONS, type Direction } from '../../engine/cloth/move.ts';
import type { QuarterTurns } from '../table/layout/geometry.ts';
import { ButtonFolder, type ButtonName, type Tap } from './buttons.ts';
import type { ClothController } from './clothController.ts';
import { controlAround, pressControl } from './controls.ts';
import type { Device } from './device.ts';
import { controlToward, firstControl } from './menuNavigation.ts';

/** The control that a keyboard or a pad is on. */
export interface Selection {
  get(): Element | null;
  set(control: HTMLElement | null): void;
}

export interface ButtonContext {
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
