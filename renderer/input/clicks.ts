import type { Point } from '../table/layout/geometry.ts';
import { toTiles } from '../table/layout/mat.ts';
import type { ClothAnimation } from '../table/motion/clothAnimation.ts';
import { ChosenTile } from './chosenTile.ts';
import type { Place } from './clothController.ts';
import type { Grip } from './gesture.ts';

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
  clickOn(place: Place, grip: Grip, at: number): void {
    const last = this.on(place);
    const toward = last?.wayTo(grip.start);
    this.cancelWhere((tile) => tile === last);
    if (last && toward) last.fold(toward, grip.over, at);
    else if (!last?.isAt(grip.cell)) this.choose(new ChosenTile(place, grip));
  }

  /** A press on the table beside these cloths. Says whether it was meant for a flap of one. */
  clickBeside(places: readonly Place[], position: Point, over: boolean, at: number): boolean {
    for (const place of places) {
      const tile = this.on(place);
      const toward = tile?.wayTo(toTiles(place.frame, position));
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
      tile.peek(tile.wayTo(toTiles(tile.place.frame, position)));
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
