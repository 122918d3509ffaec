import { type Cloth, extentOf } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Direction, type Move, SIGN_OF, turnOver } from '../../engine/cloth/move.ts';
import type { ClothController } from './clothController.ts';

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
