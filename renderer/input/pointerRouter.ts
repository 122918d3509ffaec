import type { Cell } from '../../engine/cloth/cloth.ts';
import { isOnMat, rayAt } from '../table/layout/mat.ts';
import type { ClothAnimation } from '../table/motion/clothAnimation.ts';
import type { Clicks } from './clicks.ts';
import type { Place } from './clothController.ts';
import { ControlPresser } from './controlPresser.ts';
import type { Press } from './controls.ts';
import type { Device, PointerId, SeatPointerEvent } from './device.ts';
import { Drag } from './drag.ts';
import { type Grip, gripAt } from './gesture.ts';

interface HeldCloth {
  readonly drag: Drag;
  readonly place: Place;
}

/** Sends each seat pointer to the cloth that it holds, or else to the controls under it. */
export class PointerRouter {
  private readonly drags = new Map<PointerId, HeldCloth>();
  private readonly presser: ControlPresser;
  private readonly hoverTracker = new HoverTracker();

  /** `placesFor` gives the cloths that a device may touch. */
  constructor(
    private readonly placesFor: (device: Device) => readonly Place[],
    private readonly clicks: Clicks,
    isLate: (event: SeatPointerEvent) => boolean,
  ) {
    this.presser = new ControlPresser(isLate);
  }

  /** Says whether a cloth or a control took the event. */
  handle(event: SeatPointerEvent): boolean {
    const held = this.drags.get(event.pointer);
    if (held) this.continueDrag(held, event);
    // A hit test can force a layout, and only the system's cursor needs one as a drag ends.
    if (this.drags.has(event.pointer) || (held && event.device !== 'systemMouse')) return true;

    const target = document.elementFromPoint(event.position.x, event.position.y);
    const isOnControl = this.presser.handle(event, target);
    // Wherever the interface lies over the table, it is what gets hit instead of the canvas.
    const mayGrab = event.type !== 'cancel' && target instanceof HTMLCanvasElement;
    const offered = mayGrab ? this.gripOnOffer(event) : null;
    if (offered && event.type === 'down') {
      const { place, grip } = offered;
      this.drags.set(event.pointer, { drag: new Drag(place.controller, grip, event.at), place });
    }
    const isForChosenTile = this.followChosenTiles(event, mayGrab && !offered);
    if (event.type === 'move' || !offered) {
      const spot = offered && {
        animation: offered.place.controller.animation,
        cell: offered.grip.cell,
      };
      this.hoverTracker.hover(event.pointer, spot);
    }
    if (event.device === 'systemMouse') this.showCursor(offered !== null);
    return isOnControl || offered !== null || isForChosenTile;
  }

  /** The wheel picks the layers of a fold, while the pointer has one under way. */
  isFolding({ pointer, device }: SeatPointerEvent): boolean {
    return this.drags.has(pointer) || this.clicks.hasChosenOn(this.placesFor(device));
  }

  /** Presses the control that a pointer is over, if there is one. */
  pressUnder(pointer: PointerId, press: Press): void {
    this.presser.pressUnder(pointer, press);
  }

  /** Drops every flap that is held and every tile that is chosen, and says whether there was any. */
  cancelFolds(): boolean {
    const wasDragging = this.drags.size > 0;
    this.cancelWhere(() => true);
    return this.clicks.cancelWhere(() => true) || wasDragging;
  }

  cancelStaleFolds(): void {
    this.cancelWhere((drag) => drag.isStale);
    this.clicks.cancelWhere((tile) => tile.isStale);
  }

  private continueDrag({ drag, place }: HeldCloth, event: SeatPointerEvent): void {
    if (event.type === 'move') drag.move(rayAt(place.frame, event.position), event.at);
    if (event.type === 'wheel') drag.wheel(event.notches);
    if (event.type === 'cancel') this.cancelWhere((other) => other === drag);
    if (event.type === 'up') {
      this.drags.delete(event.pointer);
      drag.release(rayAt(place.frame, event.position), event.at);
    }
    const { click } = drag;
    if (!click) this.clicks.cancelOn([place]);
    else if (event.type === 'up')
      this.clicks.clickOn(place, click, rayAt(place.frame, event.position), event.at);
  }

  /** A press on a cloth may yet become a drag, so only its release counts as a click there. */
  private followChosenTiles(event: SeatPointerEvent, isOnBareTable: boolean): boolean {
    const { device, position } = event;
    const places = this.freePlacesFor(device);
    if (event.type === 'move') this.clicks.hover(places, position);
    if (event.type === 'wheel') this.clicks.hover(places, position, event.notches);
    if (event.type !== 'down') return false;

    const over = event.button === 'primary';
    if (isOnBareTable && this.clicks.clickBeside(places, position, over, event.at)) return true;
    // Where several people touch one screen, a tap away from a mat may be anybody's.
    const isShared = device === 'touch' && this.placesFor(device).length > 1;
    this.clicks.cancelOn(places.filter(({ frame }) => !isShared || isOnMat(frame, position)));
    return false;
  }

  /** Those that no pointer holds. */
  private freePlacesFor(device: Device): Place[] {
    const held = [...this.drags.values()].map(({ drag }) => drag.controller.animation);
    return this.placesFor(device).filter(
      ({ controller }) => controller.mayFold() && !held.includes(controller.animation),
    );
  }

  private gripOnOffer(event: SeatPointerEvent): { place: Place; grip: Grip } | null {
    const over = event.type !== 'down' || event.button === 'primary';
    for (const place of this.freePlacesFor(event.device)) {
      const { frame, controller } = place;
      const grip = gripAt(controller.animation.pose, rayAt(frame, event.position), over);
      if (grip) return { place, grip };
    }
    return null;
  }

  private cancelWhere(isCancelled: (drag: Drag) => boolean): void {
    for (const [pointer, { drag }] of this.drags) {
      if (!isCancelled(drag)) continue;
      this.drags.delete(pointer);
      drag.cancel();
      this.showCursor(false);
    }
  }

  private showCursor(canGrab: boolean): void {
    const idle = canGrab ? 'grab' : '';
    document.body.style.cursor = this.drags.size > 0 ? 'grabbing' : idle;
  }
}

interface Spot {
  readonly animation: ClothAnimation;
  readonly cell: Cell;
}

/**
 * Stirs each tile that a cursor comes over, but not again until the cursor has been away from its
 * neighbours. So a cursor that wavers on a border or a corner costs no frames.
 */
export class HoverTracker {
  /** For each cursor, the tiles around it that it has stirred. */
  private readonly stirred = new Map<PointerId, readonly Spot[]>();

  /** With null, the cursor is over no cloth that it could take. */
  hover(pointer: PointerId, spot: Spot | null): void {
    if (!spot) {
      this.stirred.delete(pointer);
      return;
    }
    const near = (this.stirred.get(pointer) ?? []).filter((one) => tilesApart(one, spot) <= 1);
    if (near.every((one) => tilesApart(one, spot) > 0)) {
      spot.animation.brush(spot.cell);
      near.push(spot);
    }
    this.stirred.set(pointer, near);
  }
}

function tilesApart(one: Spot, other: Spot): number {
  if (one.animation !== other.animation) return Infinity;
  return Math.max(Math.abs(one.cell.x - other.cell.x), Math.abs(one.cell.y - other.cell.y));
}
