import { DIRECTIONS, type Direction } from '../../engine/cloth/move.ts';
import type { QuarterTurns } from '../layout/geometry.ts';
import { ButtonFolder, type ButtonName, type Tap } from './buttons.ts';
import { controlAround, pressControl } from './controls.ts';
import type { Device } from './device.ts';
import { controlToward, firstControl } from './menuWalk.ts';
import type { Hands } from './place.ts';

/** The control that a keyboard or a pad is on. */
export interface Selection {
  get(): Element | null;
  set(control: HTMLElement | null): void;
}

export interface ButtonSurroundings {
  hands(): Hands | undefined;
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
    private readonly selection: Selection,
    private readonly surroundings: ButtonSurroundings,
  ) {
    this.folder = new ButtonFolder(surroundings.hands);
  }

  press(button: ButtonName, at: number): void {
    // Asked first: in practice a serve ends the round at once, and must not press a control too.
    const isRoundOn = this.surroundings.isRoundOn();
    const hasFolded = this.folder.press(button, at);
    this.surroundings.showTap(this.folder.waiting);
    this.confirming = null;
    if (isRoundOn) return;

    const selected = this.selected();
    const isWalking = isDirection(button) && !hasFolded;
    if (!selected && (isWalking || button === this.confirm))
      this.selection.set(firstControl(this.device));
    else if (button === this.confirm) this.confirming = selected;
    else if (selected && isWalking) {
      this.selection.set(controlToward(this.device, selected, button, this.surroundings.turns()));
    }
  }

  release(button: ButtonName, at: number): void {
    this.folder.release(button);
    if (button === this.confirm && !this.surroundings.isRoundOn()) this.folder.forgetTap();
    this.surroundings.showTap(this.folder.waiting);
    if (button === this.confirm && this.confirming)
      pressControl(this.confirming, { device: this.device, at });
    this.confirming = null;
  }

  releaseAll(): void {
    this.folder.releaseAll();
    this.surroundings.showTap(null);
    this.confirming = null;
  }

  /** Keeps the selection on something that can be pressed, after the screen has changed. */
  reselect(): void {
    this.selection.set(
      this.surroundings.isRoundOn() ? null : (this.selected() ?? firstControl(this.device)),
    );
  }

  private selected(): HTMLElement | null {
    return controlAround(this.selection.get(), this.device);
  }
}

function isDirection(button: ButtonName): button is Direction {
  return DIRECTIONS.some((direction) => direction === button);
}
