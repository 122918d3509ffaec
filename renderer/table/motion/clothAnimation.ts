import type { Cell } from '../../../engine/cloth/cloth.ts';
import type { Hand } from '../../../engine/cloth/hand.ts';
import { FRESH_HAND } from '../../../engine/cloth/hand.ts';
import { isSameMove, type Move, type Step, stepOf } from '../../../engine/cloth/move.ts';
import type { Point } from '../layout/geometry.ts';
import { Animator, type ClothEvent } from './animator.ts';
import type { Creases } from './creases.ts';
import { NO_CREASES, withCreasesOf } from './creases.ts';
import type { Carry } from './flapMotion.ts';
import {
  FLAT_POSE,
  type Pose,
  poseAfter,
  type Transition,
  transitionOf,
  transitionsToFlat,
} from './transition.ts';

/** A step that a player is about to make. */
export interface Preview extends Carry {
  readonly step: Step;
  /** The cells that the cloth slides meanwhile. */
  readonly slide: Cell;

  /** How fast the hand is turning the flap, in radians a second. */
  readonly speed: number;

  /** Letting go now would make the step. */
  readonly commits: boolean;
}

/** A pull at a cell in a direction where the cloth cannot fold. */
export interface BlockedPull {
  readonly cell: Cell;
  /** A vector with a length from 0 to 1. */
  readonly pull: Point;
}

/** How far the hardest pull moves the whole cloth, in tiles. */
const TUG = 0.14;

/** Animates one cloth to follow the engine's `Hand`, and knows where on its mat it lies. */
export class ClothAnimation {
  readonly animator = new Animator((event) => {
    for (const listener of this.eventListeners) listener(event);
  });
  /**
   * The lines of the flat cloth along which it has been folded since it was laid. Flattening keeps
   * them.
   */
  creases: Creases = NO_CREASES;
  /** One for each step in the hand's history. */
  private transitions: Transition[] = [];
  private shown: Preview | null = null;
  private advancedTo: number;
  private readonly changeListeners = new Set<() => void>();
  private readonly eventListeners = new Set<(event: ClothEvent) => void>();

  /** `now` returns the time in milliseconds. */
  constructor(private readonly now: () => number) {
    this.advancedTo = now();
  }

  /** Where the cloth is by the rules. The picture may still be on its way there. */
  get pose(): Pose {
    return poseAfterAll(this.transitions);
  }

  get preview(): Preview | null {
    return this.shown;
  }

  /** True during the delay before an animation starts. */
  get isWaiting(): boolean {
    return this.now() < this.advancedTo;
  }

  /** Calls back whenever something is set in motion. */
  onChange(listener: () => void): () => void {
    this.changeListeners.add(listener);
    return () => this.changeListeners.delete(listener);
  }

  onEvent(listener: (event: ClothEvent) => void): () => void {
    this.eventListeners.add(listener);
    return () => this.eventListeners.delete(listener);
  }

  /** Brings the motion up to the present. */
  catchUp(): void {
    const now = Math.max(this.now(), this.advancedTo);
    this.animator.advance(now - this.advancedTo);
    this.advancedTo = now;
  }

  /** Shows what a player is doing: lifting a flap, pulling without effect, both, or neither. */
  hold(preview: Preview | null, blockedPull: BlockedPull | null = null): void {
    this.change(() => {
      this.shown = preview;
      if (preview) {
        const transition = transitionOf(preview.step, this.pose.place, preview.slide);
        this.animator.hold(transition, preview);
      } else this.animator.dropFlap();

      if (blockedPull) {
        const { x, y } = blockedPull.pull;
        this.animator.pull(
          this.onMat(blockedPull.cell),
          { x: TUG * x, y: TUG * y },
          Math.hypot(x, y),
        );
      } else this.animator.stopPulling();
    });
  }

  letGo(): void {
    this.hold(null);
  }

  /** Raises a cell for a moment, when a cursor has come over it. */
  brush(cell: Cell): void {
    this.change(() => this.animator.stir(this.onMat(cell)));
  }

  /** Shows the flat cloth folded by these moves, then unfolds it slowly. Its `pose` stays flat. */
  unfoldSlowly(moves: readonly Move[], timeScale: number, waitMs: number): void {
    const transitions: Transition[] = [];
    for (const move of moves) {
      const { cloth, place } = poseAfterAll(transitions);
      transitions.push(transitionOf(stepOf(cloth, move), place));
    }
    this.change(() => this.animator.rewindSlowly(transitions, timeScale));
    this.advancedTo += waitMs;
  }

  follow(hand: Hand): void {
    const { history } = hand;
    const creases = hand === FRESH_HAND ? NO_CREASES : withCreasesOf(hand.cloth, this.creases);
    if (creases !== this.creases)
      this.change(() => {
        this.creases = creases;
      });

    if (history.at(-1)?.step === this.transitions.at(-1)?.step) return;
    this.change(() => {
      if (history.length === 0 && this.transitions.length > 1) this.flatten();
      const changed = this.transitions.findIndex(
        ({ step }, index) => step !== history[index]?.step,
      );
      const undone = changed < 0 ? [] : this.transitions.splice(changed);
      for (const transition of undone.reverse()) this.animator.rewind(transition);
      for (const { step } of history.slice(this.transitions.length)) this.play(step);
      if (history.length === 0) this.animator.finishQuickly();
    });
    this.letGo();
  }

  private play(step: Step): void {
    const held = this.shown && isSameMove(this.shown.step.move, step.move) ? this.shown : null;
    const transition = transitionOf(step, this.pose.place, held?.slide);
    this.transitions.push(transition);
    this.animator.play(transition, held?.speed);
  }

  /** Blending straight to flat would cross, so the creases are opened one after another. */
  private flatten(): void {
    for (const transition of transitionsToFlat(this.pose)) this.animator.play(transition);
    this.transitions = [];
  }

  /** Advances to the present before a change, so that motion does not depend on the frame rate. */
  private change(makeChange: () => void): void {
    this.catchUp();
    this.advancedTo = this.now();
    makeChange();
    for (const listener of this.changeListeners) listener();
  }

  private onMat({ x, y }: Cell): Cell {
    const { place } = this.pose;
    return { x: place.x + x, y: place.y + y };
  }
}

function poseAfterAll(transitions: readonly Transition[]): Pose {
  const last = transitions.at(-1);
  return last ? poseAfter(last) : FLAT_POSE;
}
