import type { Point } from '../table/layout/geometry.ts';
import {
  controlAround,
  controlOf,
  DOUBLE_CLICK_PIXELS,
  DOUBLE_PRESS_MS,
  isInstant,
  type Press,
  pressControl,
} from './controls.ts';
import type { Device, PointerId, SeatPointerEvent } from './device.ts';

/** Hovers and presses controls for seat pointers. A press counts only where it began. */
export class ControlPresser {
  private readonly hovered = new Marks('data-under-pointer');
  private readonly pressed = new Marks('data-held');
  private readonly lastPresses = new Map<Device, { event: SeatPointerEvent; control: Element }>();
  /** Where each pointer that drags a control was last. */
  private readonly drags = new Map<PointerId, Point>();

  /** `isLate` knows the presses that were meant for a cloth. */
  constructor(private readonly isLate: (event: SeatPointerEvent) => boolean) {}

  /** `target` is the topmost element under the pointer. Says whether it is a control. */
  handle(event: SeatPointerEvent, target: Element | null): boolean {
    const control = event.type === 'cancel' ? null : controlAround(target, event.device);
    this.hovered.move(event.pointer, control);

    if (event.type === 'down' && event.button === 'primary') {
      if (control && (this.isLate(event) || this.fallsThrough(event, control))) return true;
      // A second finger would double the pace.
      const isFree = [...this.drags.keys()].every((other) => this.pressed.of(other) !== control);
      if (control && isFree) this.drags.set(event.pointer, event.position);
      this.pressed.move(event.pointer, control);
      // As with any click, the press takes the focus from a text field, but only from one's own.
      const field =
        document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
      if (controlAround(field, event.device) && !control?.contains(field)) field?.blur();
      if (control && isInstant(control)) pressControl(control, event);
    } else if (event.type === 'up' || event.type === 'cancel') {
      const endsWhereItBegan = control === this.pressed.of(event.pointer);
      this.pressed.move(event.pointer, null);
      this.drags.delete(event.pointer);
      if (control && !isInstant(control) && endsWhereItBegan) pressControl(control, event);
    } else if (event.type === 'move') this.drag(event);
    else if (event.type === 'wheel' && control) controlOf(control)?.onWheel?.(event.notches);
    return control !== null;
  }

  pressUnder(pointer: PointerId, press: Press): void {
    const control = this.hovered.of(pointer);
    if (control) pressControl(control, press);
  }

  private drag({ pointer, device, position }: SeatPointerEvent): void {
    const from = this.drags.get(pointer);
    const held = from && controlAround(this.pressed.of(pointer) ?? null, device);
    if (!held) return;
    this.drags.set(pointer, position);
    controlOf(held)?.onDrag?.({ x: position.x - from.x, y: position.y - from.y });
  }

  /** The second half of a double click must not press what the first half brought up. */
  private fallsThrough(event: SeatPointerEvent, control: Element): boolean {
    const { device, position, at } = event;
    const last = this.lastPresses.get(device);
    if (last && at - last.event.at < DOUBLE_PRESS_MS) {
      const { x, y } = last.event.position;
      const isNear = Math.hypot(position.x - x, position.y - y) < DOUBLE_CLICK_PIXELS;
      if (isNear && !last.control.contains(document.elementFromPoint(x, y))) return true;
    }
    this.lastPresses.set(device, { event, control });
    return false;
  }
}

/** An attribute that an element has for as long as any pointer marks it. */
class Marks {
  private readonly elements = new Map<PointerId, Element>();

  constructor(private readonly attribute: string) {}

  of(pointer: PointerId): Element | undefined {
    return this.elements.get(pointer);
  }

  move(pointer: PointerId, element: Element | null): void {
    const previous = this.elements.get(pointer);
    if (element) this.elements.set(pointer, element);
    else this.elements.delete(pointer);
    previous?.toggleAttribute(this.attribute, [...this.elements.values()].includes(previous));
    element?.toggleAttribute(this.attribute, true);
  }
}
