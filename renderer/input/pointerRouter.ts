import { toTiles } from '../layout/mat.ts';
import { Brusher } from './brusher.ts';
import type { Device } from './device.ts';
import { Drag } from './drag.ts';
import { type Grip, gripAt } from './gesture.ts';
import type { Place } from './place.ts';
import { Presser } from './presser.ts';
import type { PointerId, SeatPointerEvent } from './seatPointer.ts';

/** Sends each seat pointer to the cloth that it holds, or else to the controls under it. */
export class PointerRouter {
  private readonly drags = new Map<PointerId, Drag>();
  private readonly presser = new Presser();
  private readonly brusher = new Brusher();

  /** `placesFor` gives the cloths that a device may touch. */
  constructor(private readonly placesFor: (device: Device) => readonly Place[]) {}

  /** Says whether a cloth or a control took the event. */
  handle(event: SeatPointerEvent): boolean {
    const drag = this.drags.get(event.pointer);
    if (drag) this.continueDrag(drag, event);
    // A hit test can force a layout, and only the system's cursor needs one as a drag ends.
    if (this.drags.has(event.pointer) || (drag && event.device !== 'systemMouse')) return true;

    const target = document.elementFromPoint(event.position.x, event.position.y);
    const isOnControl = this.presser.handle(event, target);
    // Wherever the interface lies over the table, it is what gets hit instead of the canvas.
    const mayGrab = event.type !== 'cancel' && target instanceof HTMLCanvasElement;
    const offered = mayGrab ? this.gripOnOffer(event) : null;
    if (offered && event.type === 'down')
      this.drags.set(event.pointer, new Drag(offered.place, offered.grip, event.at));
    if (event.type === 'move' || !offered) {
      const spot = offered && { mat: offered.place.hands.mat, cell: offered.grip.cell };
      this.brusher.hover(event.pointer, spot);
    }
    if (event.device === 'systemMouse') this.showCursor(offered !== null);
    return isOnControl || offered !== null;
  }

  isDragging(pointer: PointerId): boolean {
    return this.drags.has(pointer);
  }

  /** Drops every cloth, and says whether any was held. */
  cancelDrags(): boolean {
    const wasDragging = this.drags.size > 0;
    this.cancelWhere(() => true);
    return wasDragging;
  }

  cancelStaleDrags(): void {
    this.cancelWhere((drag) => drag.isStale);
  }

  private continueDrag(drag: Drag, event: SeatPointerEvent): void {
    if (event.type === 'move') drag.move(event.position, event.at);
    if (event.type === 'wheel') drag.wheel(event.notches, event.at);
    if (event.type === 'cancel') this.cancelWhere((other) => other === drag);
    if (event.type === 'up') {
      this.drags.delete(event.pointer);
      drag.release(event.position, event.at);
    }
  }

  private gripOnOffer(event: SeatPointerEvent): { place: Place; grip: Grip } | null {
    const heldMats = [...this.drags.values()].map((drag) => drag.place.hands.mat);
    const over = event.type !== 'down' || event.button === 'primary';
    for (const place of this.placesFor(event.device)) {
      const { frame, hands } = place;
      if (!hands.mayFold() || heldMats.includes(hands.mat)) continue;
      const grip = gripAt(hands.mat.pose, toTiles(frame, event.position), over);
      if (grip) return { place, grip };
    }
    return null;
  }

  private cancelWhere(isCancelled: (drag: Drag) => boolean): void {
    for (const [pointer, drag] of this.drags) {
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
