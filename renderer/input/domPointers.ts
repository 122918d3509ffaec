import type { PointerAction, PointerButton, SeatPointerEvent } from './device.ts';

type Emit = (event: SeatPointerEvent) => void;

const BUTTONS: Readonly<Record<number, PointerButton | undefined>> = {
  0: 'primary',
  2: 'secondary',
};
/** A touchpad sends a stream of small wheel events, of which this many pixels make a notch. */
const NOTCH_PIXELS = 50;
const UNUSED_EVENTS = [
  'mousedown',
  'mouseup',
  'auxclick',
  'dblclick',
  'contextmenu',
  'dragstart',
] as const;

const TOUCH_ACTIONS: readonly (readonly [
  `touch${'start' | 'move' | 'end' | 'cancel'}`,
  PointerAction[],
])[] = [
  ['touchstart', [{ type: 'down', button: 'primary' }]],
  ['touchmove', [{ type: 'move' }]],
  ['touchend', [{ type: 'up' }, { type: 'cancel' }]],
  ['touchcancel', [{ type: 'cancel' }]],
];

/** Turns the system's pointer and touches into seat pointers, and keeps them from the page. */
export function listenToDomPointers(emit: Emit): void {
  listenToSystemMouse(emit);
  listenToFingers(emit);
  for (const type of UNUSED_EVENTS) intercept(type);
  // Clicks made by keys and screen readers have no count, and go through.
  window.addEventListener('click', (event) => event.detail > 0 && swallow(event), {
    capture: true,
  });
}

function listenToSystemMouse(emit: Emit): void {
  const send = (event: MouseEvent, action: PointerAction): void => {
    if (event instanceof PointerEvent && event.pointerType === 'touch') return;
    const position = { x: event.clientX, y: event.clientY };
    emit({
      ...action,
      pointer: 'systemMouse',
      device: 'systemMouse',
      position,
      movement: { x: event.movementX, y: event.movementY },
      at: event.timeStamp,
    });
  };

  let firstButton: number | null = null;
  intercept('pointerdown', (event) => {
    const button = BUTTONS[event.button];
    if (event.pointerType !== 'touch') firstButton = event.button;
    if (button) send(event, { type: 'down', button });
  });
  // While another button is down, the first one's release comes as a move.
  intercept('pointermove', (event) =>
    send(event, { type: event.button === firstButton ? 'up' : 'move' }),
  );
  intercept('pointerup', (event) => send(event, { type: 'up' }));
  intercept('pointercancel', (event) => send(event, { type: 'cancel' }));

  let wheelPixels = 0;
  intercept('wheel', (event) => {
    wheelPixels +=
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH_PIXELS);
    if (Math.abs(wheelPixels) < NOTCH_PIXELS) return;
    send(event, { type: 'wheel', notches: Math.sign(wheelPixels) });
    wheelPixels = 0;
  });
}

/** By touch events, because under pointer lock a finger's pointer events all carry one position. */
function listenToFingers(emit: Emit): void {
  for (const [type, actions] of TOUCH_ACTIONS) {
    intercept(type, ({ changedTouches, timeStamp }) => {
      for (const { identifier, clientX, clientY } of changedTouches) {
        const finger = {
          pointer: `touch-${identifier}`,
          position: { x: clientX, y: clientY },
          at: timeStamp,
        };
        for (const action of actions) emit({ ...action, ...finger, device: 'touch' });
      }
    });
  }
}

function intercept<Type extends keyof WindowEventMap>(
  type: Type,
  handle?: (event: WindowEventMap[Type]) => void,
): void {
  const listener = (event: WindowEventMap[Type]): void => {
    swallow(event);
    handle?.(event);
  };
  window.addEventListener(type, listener, { capture: true, passive: false });
}

function swallow(event: Event): void {
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
}
