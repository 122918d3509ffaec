import { across, along, type Cell, stackAt } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, DIRECTIONS, type Direction, SIGN_OF } from '../../engine/cloth/move.ts';
import type { Ray, Spot } from '../table/layout/camera.ts';
import { straightDown } from '../table/layout/camera.ts';
import type { Point } from '../table/layout/geometry.ts';
import { rayAt } from '../table/layout/mat.ts';
import type { ClothAnimation, Preview } from '../table/motion/clothAnimation.ts';
import { topOfCell } from '../table/motion/transition.ts';
import type { Place } from './clothController.ts';
import { mayStillFold } from './clothController.ts';
import { cellAt, dragged, type Grip, readGrip, wheeled } from './gesture.ts';

/** Enough to show which layers would go, and too little to hide the tile that is aimed at. */
const PEEK_ANGLE = 0.22 * Math.PI;

/** A way that a chosen tile can go. */
interface Way {
  readonly toward: Direction;
  /** It leads off the cloth's edge, and so opens a flap. */
  readonly isOutward: boolean;
}

/** A tile that has been clicked, and waits for a click on its neighbour. That reads as the drag would. */
export class ChosenTile {
  private isPeeking = false;

  constructor(
    readonly place: Place,
    private grip: Grip,
  ) {}

  /** In tiles of the mat. */
  get centre(): Required<Spot> {
    return topOfCell(this.grip.pose, this.grip.cell);
  }

  get isStale(): boolean {
    return !mayStillFold(this.place.controller, this.grip.pose.cloth);
  }

  get ways(): Way[] {
    return DIRECTIONS.filter((toward) => this.previewOf(toward, true)).map((toward) => ({
      toward,
      isOutward: this.isOutward(toward),
    }));
  }

  isAt({ x, y }: Cell): boolean {
    return x === this.grip.cell.x && y === this.grip.cell.y;
  }

  /** Where a click along this line of sight would send the tile, if anywhere. */
  wayTo(ray: Ray): Direction | null {
    const cell = cellAt(this.grip.pose, ray);
    const point = ray(this.centre.z);
    const leadsThere = (toward: Direction): boolean => {
      const axis = AXIS_OF[toward];
      if (!this.isOutward(toward))
        return cell !== null && this.isAt(along(cell, axis, cell[axis] - SIGN_OF[toward]));
      const ahead = SIGN_OF[toward] * (point[axis] - this.centre[axis]);
      const aside = point[across(axis)] - this.centre[across(axis)];
      return Math.abs(ahead - 1) < 0.5 && Math.abs(aside) < 0.5;
    };
    return DIRECTIONS.find(leadsThere) ?? null;
  }

  wheel(notches: number): void {
    this.grip = wheeled(this.grip, notches);
  }

  /** Lifts the flap that a click would fold, or with null lays it down. */
  peek(toward: Direction | null): void {
    const { controller } = this.place;
    const preview = toward && this.previewOf(toward, true);
    const shown = preview && controller.allows(preview.step.move) ? preview : null;
    if (!shown && !this.isPeeking) return;
    this.isPeeking = shown !== null;
    controller.animation.hold(shown);
  }

  /** The tile lands underneath if either click was with the right button. */
  fold(toward: Direction, over: boolean, at: number): void {
    const { controller } = this.place;
    const preview = this.previewOf(toward, over);
    if (!preview) return;
    // The mat learns from the preview whether the cloth slides.
    controller.animation.hold(preview);
    controller.act({ type: 'move', move: preview.step.move }, at);
    controller.animation.letGo();
  }

  private isOutward(toward: Direction): boolean {
    const { pose, cell } = this.grip;
    const axis = AXIS_OF[toward];
    return stackAt(pose.cloth, along(cell, axis, cell[axis] + SIGN_OF[toward])).length === 0;
  }

  private previewOf(toward: Direction, over: boolean): Preview | null {
    const { centre, grip } = this;
    const axis = AXIS_OF[toward];
    const neighbour = along(centre, axis, centre[axis] + SIGN_OF[toward]);
    const held = { ...grip, start: centre, over: over && grip.over };
    const reading = readGrip(dragged(held, straightDown(neighbour)));
    if (!reading?.step) return null;
    const { step, slide } = reading;
    const middle = grip.cell[across(axis)] + 0.5;
    return { step, slide, angle: PEEK_ANGLE, speed: 0, grip: middle, commits: true };
  }
}

/**
 * Folds by two clicks: a tile, then its neighbour. The first click is kept with its cloth, not with
 * its pointer, because a finger is a new pointer at every tap.
 */
export class Clicks {
  private readonly chosen = new Map<
    ClothAnimation,
    { tile: ChosenTile; stopWatching: () => void }
  >();

  constructor(private readonly onChange: (tiles: readonly ChosenTile[]) => void) {}

  /** A press on a cloth that was let go where it began. */
  clickOn(place: Place, grip: Grip, ray: Ray, at: number): void {
    const last = this.on(place);
    const toward = last?.wayTo(ray);
    this.cancelWhere((tile) => tile === last);
    if (last && toward) last.fold(toward, grip.over, at);
    else if (!last?.isAt(grip.cell)) this.choose(new ChosenTile(place, grip));
  }

  /** A press on the table beside these cloths. Says whether it was meant for a flap of one. */
  clickBeside(places: readonly Place[], position: Point, over: boolean, at: number): boolean {
    for (const place of places) {
      const tile = this.on(place);
      const toward = tile?.wayTo(rayAt(place.frame, position));
      if (!tile || !toward) continue;
      this.cancelOn([place]);
      tile.fold(toward, over, at);
      return true;
    }
    return false;
  }

  /** Shows what a click here would do, after any turn of the wheel. */
  hover(places: readonly Place[], position: Point, notches = 0): void {
    for (const tile of places.flatMap((place) => this.on(place) ?? [])) {
      tile.wheel(notches);
      tile.peek(tile.wayTo(rayAt(tile.place.frame, position)));
    }
  }

  hasChosenOn(places: readonly Place[]): boolean {
    return places.some((place) => this.on(place));
  }

  cancelOn(places: readonly Place[]): void {
    this.cancelWhere((tile) => places.some((place) => this.on(place) === tile));
  }

  /** Says whether there was any to cancel. */
  cancelWhere(isCancelled: (tile: ChosenTile) => boolean): boolean {
    const cancelled = [...this.chosen].filter(([, { tile }]) => isCancelled(tile));
    for (const [animation, { tile, stopWatching }] of cancelled) {
      stopWatching();
      this.chosen.delete(animation);
      tile.peek(null);
    }
    if (cancelled.length > 0) this.publish();
    return cancelled.length > 0;
  }

  private on({ controller }: Place): ChosenTile | undefined {
    return this.chosen.get(controller.animation)?.tile;
  }

  private choose(tile: ChosenTile): void {
    const { animation } = tile.place.controller;
    const stopWatching = animation.onChange(() => this.cancelWhere(({ isStale }) => isStale));
    this.chosen.set(animation, { tile, stopWatching });
    this.publish();
  }

  private publish(): void {
    this.onChange([...this.chosen.values()].map(({ tile }) => tile));
  }
}
