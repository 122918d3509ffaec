import type { Cell } from '../../engine/cloth/cloth.ts';
import type { Hand } from '../../engine/cloth/hand.ts';
import { isSameMove, type Move, type Step, stepOf } from '../../engine/cloth/move.ts';
import type { Point } from '../layout/geometry.ts';
import { Animator } from './animator.ts';
import type { Happening } from './happening.ts';
import { FLAT_POSE, type Pose, poseAfter, type Swing, swingOf, swingsToFlat } from './swing.ts';

/** A step that a player is about to make. */
export interface Preview {
  readonly step: Step;
  /** The cells that the cloth slides meanwhile. */
  readonly slide: Cell;
  readonly angle: number;
  /** How fast the hand is turning the flap, in radians a second. */
  readonly speed: number;
  /** Where the flap is held, in cells along the crease. */
  readonly grip: number;
  /** Letting go now would make the step. */
  readonly commits: boolean;
}

/** A pull at a cell of the cloth that gets nowhere. */
export interface Strain {
  readonly cell: Cell;
  /** Of a length from 0 to 1. */
  readonly pull: Point;
}

/** How far the hardest pull moves the whole cloth, in tiles. */
const TUG = 0.14;

/** Keeps the cloth on one mat in step with a hand: where it lies, and the motion that shows it. */
export class Mat {
  readonly animator = new Animator((happening) => {
    for (const hearer of this.hearers) hearer(happening);
  });
  /** One for each step in the hand's history. */
  private swings: Swing[] = [];
  private shown: Preview | null = null;
  private movedUntil: number;
  private readonly watchers = new Set<() => void>();
  private readonly hearers = new Set<(happening: Happening) => void>();

  /** `now` gives milliseconds. */
  constructor(private readonly now: () => number) {
    this.movedUntil = now();
  }

  /** Where the cloth is by the rules. The picture may still be on its way there. */
  get pose(): Pose {
    return poseAfterAll(this.swings);
  }

  get preview(): Preview | null {
    return this.shown;
  }

  /** Its motion has yet to begin. */
  get isWaiting(): boolean {
    return this.now() < this.movedUntil;
  }

  /** Calls back whenever something is set in motion. */
  onChange(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  onHappening(hearer: (happening: Happening) => void): () => void {
    this.hearers.add(hearer);
    return () => this.hearers.delete(hearer);
  }

  /** Brings the motion up to the present. */
  catchUp(): void {
    const now = Math.max(this.now(), this.movedUntil);
    this.animator.advance(now - this.movedUntil);
    this.movedUntil = now;
  }

  /** Shows what a hand is doing: lifting a flap, pulling in vain, both, or neither. */
  hold(preview: Preview | null, strain: Strain | null = null): void {
    this.change(() => {
      this.shown = preview;
      if (preview) {
        const swing = swingOf(preview.step, this.pose.place, preview.slide);
        this.animator.hold(swing, preview.angle, preview.grip);
      } else this.animator.dropFlap();

      if (strain) {
        const { x, y } = strain.pull;
        this.animator.pull(this.onMat(strain.cell), { x: TUG * x, y: TUG * y }, Math.hypot(x, y));
      } else this.animator.stopPulling();
    });
  }

  letGo(): void {
    this.hold(null);
  }

  /** A cursor has come over this cell of the cloth. */
  brush(cell: Cell): void {
    this.change(() => this.animator.stir(this.onMat(cell)));
  }

  /** Shows a flat cloth as if folded so, and after a wait opens it slowly. By the rules it stays flat. */
  unfoldForShow(moves: readonly Move[], tempo: number, waitMs: number): void {
    const swings: Swing[] = [];
    for (const move of moves) {
      const { cloth, place } = poseAfterAll(swings);
      swings.push(swingOf(stepOf(cloth, move), place));
    }
    this.change(() => this.animator.rewindSlowly(swings, tempo));
    this.movedUntil += waitMs;
  }

  follow({ history }: Hand): void {
    if (history.at(-1)?.step === this.swings.at(-1)?.step) return;
    this.change(() => {
      if (history.length === 0 && this.swings.length > 1) this.flatten();
      const changed = this.swings.findIndex(({ step }, index) => step !== history[index]?.step);
      const undone = changed < 0 ? [] : this.swings.splice(changed);
      for (const swing of undone.reverse()) this.animator.rewind(swing);
      for (const { step } of history.slice(this.swings.length)) this.play(step);
      if (history.length === 0) this.animator.finishBriskly();
    });
    this.letGo();
  }

  private play(step: Step): void {
    const held = this.shown && isSameMove(this.shown.step.move, step.move) ? this.shown : null;
    const swing = swingOf(step, this.pose.place, held?.slide);
    this.swings.push(swing);
    this.animator.play(swing, held?.speed);
  }

  /** Blending straight to flat would cross, so the creases are opened one after another. */
  private flatten(): void {
    for (const swing of swingsToFlat(this.pose)) this.animator.play(swing);
    this.swings = [];
  }

  /** A change takes effect when it is made, not at the last frame, or frames would shape motion. */
  private change(makeChange: () => void): void {
    this.catchUp();
    this.movedUntil = this.now();
    makeChange();
    for (const watcher of this.watchers) watcher();
  }

  private onMat({ x, y }: Cell): Cell {
    const { place } = this.pose;
    return { x: place.x + x, y: place.y + y };
  }
}

function poseAfterAll(swings: readonly Swing[]): Pose {
  const last = swings.at(-1);
  return last ? poseAfter(last) : FLAT_POSE;
}
