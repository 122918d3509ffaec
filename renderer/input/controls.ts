import type { PointerId, SeatPointerEvent } from './seatPointer.ts';

export interface Control {
  /** `at` is the time of the input event. */
  readonly onPress: (at: number) => void;
  /** Acts as the button goes down instead of when it comes up, for when time counts. */
  readonly isInstant?: boolean;
}

const controls = new WeakMap<Element, Control>();

/** Lets seat pointers work an element. */
export function registerControl(element: Element, control: Control): void {
  controls.set(element, control);
}

/** Hovers and presses registered controls. A press counts only where it began. */
export class ControlPresser {
  private readonly hovered = new Map<PointerId, Element>();
  private readonly pressed = new Map<PointerId, Element>();

  /** `target` is the topmost element under the pointer. */
  handle(event: SeatPointerEvent, target: Element | null): void {
    const element = event.type === 'cancel' ? null : controlAround(target);
    const control = element && controls.get(element);
    mark(this.hovered, event.pointer, element, 'data-under-pointer');

    if (event.type === 'down' && event.button === 'primary') {
      mark(this.pressed, event.pointer, element, 'data-held');
      // As with any click, the press takes the focus from a text field.
      if (
        document.activeElement instanceof HTMLInputElement &&
        !element?.contains(document.activeElement)
      ) {
        document.activeElement.blur();
      }
      if (control?.isInstant) control.onPress(event.at);
    } else if (event.type === 'up' || event.type === 'cancel') {
      const endsWhereItBegan = element === this.pressed.get(event.pointer);
      mark(this.pressed, event.pointer, null, 'data-held');
      if (control && !control.isInstant && endsWhereItBegan) control.onPress(event.at);
    }
  }
}

function controlAround(target: Element | null): Element | null {
  let element = target;
  while (element && !controls.has(element)) element = element.parentElement;
  return element?.matches(':disabled, [data-disabled]') ? null : element;
}

/** Moves a pointer's mark to another element. An element keeps it while any pointer marks it. */
function mark(
  marked: Map<PointerId, Element>,
  pointer: PointerId,
  element: Element | null,
  attribute: string,
): void {
  const previous = marked.get(pointer);
  if (element) marked.set(pointer, element);
  else marked.delete(pointer);
  previous?.toggleAttribute(attribute, [...marked.values()].includes(previous));
  element?.toggleAttribute(attribute, true);
}
