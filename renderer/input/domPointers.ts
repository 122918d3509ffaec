import type { PointerButton, SeatPointerEvent } from './seatPointer.ts';

const BUTTONS: Readonly<Record<number, PointerButton>> = { 0: 'primary', 2: 'secondary' };
const MOUSE = 'mouse';
/** A touchpad sends a stream of small wheel events, of which this many pixels make a notch. */
const NOTCH_PIXELS = 50;
const UNUSED_EVENTS = ['mousedown', 'mouseup', 'auxclick', 'dblclick', 'contextmenu', 'dragstart'];

/** Turns the system's pointer and touches into seat pointers, and keeps them from the page. */
export function listenToDomPointers(emit: (event: SeatPointerEvent) => void): void {
  const intercept = <T extends Event>(type: string, handle?: (event: T) => void): void => {
    const listener = (event: Event): void => {
      event.stopPropagation();
      event.preventDefault();
      handle?.(event as T);
    };
    window.addEventListener(type, listener, { capture: true, passive: false });
  };

  let firstButton: number | null = null;
  intercept<PointerEvent>('pointerdown', (event) => {
    const button = BUTTONS[event.button];
    if (event.pointerType === MOUSE) firstButton = event.button;
    if (button) emit({ ...basics(event), type: 'down', button });
  });
  intercept<PointerEvent>('pointermove', (event) => {
    // While another button is down, the first one's release comes as a move.
    const isRelease = event.pointerType === MOUSE && event.button === firstButton;
    emit({ ...basics(event), type: isRelease ? 'up' : 'move' });
  });
  intercept<PointerEvent>('pointercancel', (event) => emit({ ...basics(event), type: 'cancel' }));
  intercept<PointerEvent>('pointerup', (event) => {
    emit({ ...basics(event), type: 'up' });
    if (event.pointerType !== MOUSE) emit({ ...basics(event), type: 'cancel' });
  });

  let wheelPixels = 0;
  intercept<WheelEvent>('wheel', (event) => {
    wheelPixels +=
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH_PIXELS;
    if (Math.abs(wheelPixels) < NOTCH_PIXELS) return;
    emit({ ...basics(event), type: 'wheel', notches: Math.sign(wheelPixels) });
    wheelPixels = 0;
  });

  for (const type of UNUSED_EVENTS) intercept(type);
  window.addEventListener('click', swallowPointerClick, { capture: true });
}

/** Clicks made by keys and screen readers have no count, and go through. */
function swallowPointerClick(event: MouseEvent): void {
  if (event.detail === 0) return;
  event.stopPropagation();
  event.preventDefault();
}

function basics(
  event: MouseEvent,
): Pick<SeatPointerEvent, 'pointer' | 'device' | 'position' | 'at'> {
  const isOwnPointer = event instanceof PointerEvent && event.pointerType !== MOUSE;
  return {
    pointer: isOwnPointer ? `${event.pointerType}-${event.pointerId}` : MOUSE,
    device: isOwnPointer ? 'touch' : 'systemMouse',
    position: { x: event.clientX, y: event.clientY },
    at: event.timeStamp,
  };
}
