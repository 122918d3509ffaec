import type { Cell } from '../../engine/cloth/cloth.ts';
import { stepsToFlat } from '../../engine/cloth/flaps.ts';
import type { Hand } from '../../engine/cloth/hand.ts';
import { isSameMove, type Step } from '../../engine/cloth/move.ts';
import type { Point } from '../layout/geometry.ts';
import { Animator } from './animator.ts';
import type { Happening } from './happening.ts';
import { FLAT_POSE, type Pose, poseAfter, type Swing, swingOf } from './swing.ts';

/** A step that a player is about to make. */
export interface Preview {
  readonly step: Step;
  /** The cells that the cloth slides meanwhile. */
  readonly slide: Cell;
  readonly angle: number;
  /** Letting go now would make the step. */
  readonly commits: boolean;
}

/** Keeps the cloth on one mat in step with a hand: where it lies, and the motion that shows it. */
export class Mat {
  readonly animator = new Animator((happening) => {
    for (const listener of this.hearers) listener(happening);
  });
  /** One for each step in the hand's history. */
  private swings: Swing[] = [];
  private shown: Preview | null = null;
  private readonly listeners = new Set<() => void>();
  private readonly hearers = new Set<(happening: Happening) => void>();

  /** Where the cloth is by the rules. The picture may still be on its way there. */
  get pose(): Pose {
    const last = this.swings.at(-1);
    return last ? poseAfter(last) : FLAT_POSE;
  }

  get preview(): Preview | null {
    return this.shown;
  }

  /** Calls back whenever something is set in motion. */
  onStir(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  onHappening(listener: (happening: Happening) => void): () => void {
    this.hearers.add(listener);
    return () => this.hearers.delete(listener);
  }

  hold(preview: Preview): void {
    this.shown = preview;
    this.animator.hold(swingOf(preview.step, this.pose.place, preview.slide), preview.angle);
    this.stir();
  }

  pull(tug: Point): void {
    this.shown = null;
    this.animator.pull(tug);
    this.stir();
  }

  letGo(): void {
    this.shown = null;
    this.animator.letGo();
    this.stir();
  }

  follow({ history }: Hand): void {
    if (history.at(-1)?.step === this.swings.at(-1)?.step) return;
    if (history.length === 0 && this.swings.length > 1) this.flatten();

    const changed = this.swings.findIndex(({ step }, index) => step !== history[index]?.step);
    const undone = changed < 0 ? [] : this.swings.splice(changed);
    for (const swing of undone.reverse()) this.animator.rewind(swing);
    for (const { step } of history.slice(this.swings.length)) this.play(step);
    this.letGo();
  }

  private play(step: Step): void {
    const wasHeld = this.shown && isSameMove(this.shown.step.move, step.move);
    const swing = swingOf(step, this.pose.place, wasHeld ? this.shown?.slide : undefined);
    this.swings.push(swing);
    this.animator.play(swing);
  }

  /** Blending straight to flat would cross, so the creases are opened one after another. */
  private flatten(): void {
    this.shown = null;
    for (const step of stepsToFlat(this.pose.cloth)) this.play(step);
    this.swings = [];
  }

  private stir(): void {
    for (const listener of this.listeners) listener();
  }
}
