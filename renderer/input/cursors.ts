import type { Point } from '../layout/geometry.ts';
import type { Device } from './device.ts';

const FLARE: Keyframe[] = [
  { opacity: 0.2, scale: 5 },
  { opacity: 1, offset: 0.7 },
  { opacity: 0, scale: 0.6 },
];

/** Moves the drawn cursors. Positions change far too often to go through React. */
export class Cursors {
  private readonly elements = new Map<Device, HTMLElement>();
  private readonly positions = new Map<Device, Point | null>();

  /** The element's first child is the ring that `flare` shows. */
  attach(device: Device, element: HTMLElement): () => void {
    this.elements.set(device, element);
    this.show(device, this.positions.get(device) ?? null);
    return () => this.elements.delete(device);
  }

  /** Null hides it. */
  show(device: Device, position: Point | null): void {
    this.positions.set(device, position);
    const element = this.elements.get(device);
    if (!element) return;
    element.hidden = position === null;
    if (position) element.style.translate = `${position.x}px ${position.y}px`;
  }

  /** Closes a ring in on a cursor, for a player who has lost it. */
  flare(device: Device): void {
    this.elements
      .get(device)
      ?.firstElementChild?.animate(FLARE, { duration: 500, easing: 'ease-out' });
  }
}
