import { type Direction, turnOver } from '../../engine/cloth/move.ts';
import { directionalMove, type FoldKind } from './directional.ts';
import type { Hands } from './place.ts';

/** What a key or a pad's button stands for. */
export type ButtonName =
  FoldKind | Direction | 'undo' | 'flatten' | 'turnOver' | 'giveUp' | 'serve' | 'hint';

/** Plays a cloth with buttons alone. A keyboard has one of these, and so has each pad. */
export class ButtonFolder {
  /** In the order pressed: the last one counts. */
  private heldKinds: FoldKind[] = [];

  constructor(private readonly handsNow: () => Hands | undefined) {}

  /** Says whether the button was one of a fold, so that otherwise it can go to the menus. */
  press(button: ButtonName, at: number): boolean {
    const hands = this.handsNow();
    if (button === 'over' || button === 'under' || button === 'half') this.heldKinds.push(button);
    else if (hands?.mayFold()) this.act(hands, button, at);
    return hands !== undefined && this.heldKinds.length > 0;
  }

  release(button: ButtonName): void {
    this.heldKinds = this.heldKinds.filter((kind) => kind !== button);
  }

  releaseAll(): void {
    this.heldKinds = [];
  }

  private act(hands: Hands, button: Exclude<ButtonName, FoldKind>, at: number): void {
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
        const kind = this.heldKinds.at(-1);
        const move = kind && directionalMove(cloth, kind, button);
        if (move) hands.act({ type: 'move', move }, at);
      }
    }
  }
}
