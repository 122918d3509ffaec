import type { Point } from '../table/layout/geometry.ts';
import type { Device } from './device.ts';

/** It only shrinks, so the ring is painted once. Painting it at each size stalls a slow computer. */
const FLARE: Keyframe[] = [
  { opacity: 0.3, transform: 'scale(1)' },
  { opacity: 1, transform: 'scale(0.4)', offset: 0.7 },
  { opacity: 0, transform: 'scale(0.2)' },
];

/** Moves the drawn cursors. Positions change far too often to go through React. */
export class Cursors {
  private readonly elements = new Map<Device, HTMLElement>();
  private readonly flares = new Map<Device, Animation>();
  private readonly positions = new Map<Device, Point | null>();

  /** The element's first child is the ring that `flare` shows. */
  attach(device: Device, element: HTMLElement): () => void {
    this.elements.set(device, element);
    this.draw(device);
    return () => this.elements.delete(device);
  }

  /** Null hides it. */
  show(device: Device, position: Point | null): void {
    this.positions.set(device, position);
    // Drawn when all mice have had their turn, or each one's hit test would lay the page out anew.
    queueMicrotask(() => this.draw(device));
  }

  /** Closes a ring in on a cursor, for a player who has lost it. */
  flare(device: Device): void {
    const ring = this.elements.get(device)?.firstElementChild;
    if (!ring || this.flares.get(device)?.playState === 'running') return;
    this.flares.set(device, ring.animate(FLARE, { duration: 500, easing: 'ease-out' }));
  }

  private draw(device: Device): void {
    const element = this.elements.get(device);
    const position = this.positions.get(device);
    element?.toggleAttribute('hidden', !position);
    if (element && position) element.style.translate = `${position.x}px ${position.y}px`;
  }
}
