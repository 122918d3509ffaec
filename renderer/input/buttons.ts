import type { Cloth } from '../../engine/cloth/cloth.ts';
import { type Direction, turnOver } from '../../engine/cloth/move.ts';
import { directionalMove, type FoldKind } from './directional.ts';
import type { Hands } from './place.ts';

/** What a key or a pad's button stands for. */
export type ButtonName =
  FoldKind | Direction | 'undo' | 'flatten' | 'turnOver' | 'giveUp' | 'serve' | 'hint';

/** A kind of fold that was tapped, and waits for its direction while the cloth lies as it did. */
export interface Tap {
  readonly kind: FoldKind;
  readonly hands: Hands;
  readonly cloth: Cloth;
}

/** Plays a cloth with buttons alone. A keyboard has one of these, and so has each pad. */
export class ButtonFolder {
  /** In the order pressed: the last one counts. */
  private heldKinds: FoldKind[] = [];
  /** A kind that has had no direction yet. It waits for one even if it is let go, so none need be held. */
  private tapped: Tap | null = null;

  constructor(private readonly handsNow: () => Hands | undefined) {}

  /** Null while its button is still down, which needs no reminder. */
  get waiting(): Tap | null {
    return this.heldKinds.length === 0 ? this.tapped : null;
  }

  /** Says whether a direction was for a fold, so that otherwise it can go to the menus. */
  press(button: ButtonName, at: number): boolean {
    const hands = this.handsNow();
    const cloth = hands?.mayFold() ? hands.mat.pose.cloth : null;
    const tapped = this.tapped?.cloth === cloth ? this.tapped.kind : undefined;
    const kind = this.heldKinds.at(-1) ?? tapped;
    this.tapped = null;
    if (button === 'over' || button === 'under' || button === 'half') {
      this.heldKinds.push(button);
      if (hands && cloth) this.tapped = { kind: button, hands, cloth };
    } else if (hands && cloth) this.act(hands, button, kind, at);
    return hands !== undefined && kind !== undefined;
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
    hands: Hands,
    button: Exclude<ButtonName, FoldKind>,
    kind: FoldKind | undefined,
    at: number,
  ): void {
    const { cloth } = hands.mat.pose;
    switch (button) {
      case 'undo':
      case 'flatten':
      case 'giveUp':
      case 'serve':
        hands.act({ type: button }, at);
        break;
      case 'hint':
        hands.askForHint?.();
        break;
      case 'turnOver':
        hands.act({ type: 'move', move: turnOver(cloth) }, at);
        break;
      default: {
        const move = kind && directionalMove(cloth, kind, button);
        if (move) hands.act({ type: 'move', move }, at);
      }
    }
  }
}
