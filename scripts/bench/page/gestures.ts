import { centreOf, type Point } from '../../../renderer/layout/geometry.ts';

// Input made inside the page. It enters the game by the listeners that real input does.

export function touch(type: `touch${'start' | 'move' | 'end'}`, finger: number, at: Point): void {
  const changedTouches = [
    new Touch({ identifier: finger, target: document.body, clientX: at.x, clientY: at.y }),
  ];
  document.body.dispatchEvent(new TouchEvent(type, { changedTouches, bubbles: true }));
}

export function tap(element: Element): void {
  const middle = centreOf(element.getBoundingClientRect());
  touch('touchstart', 0, middle);
  touch('touchend', 0, middle);
}

export function dragWithMouse(from: Point, to: Point, isRightButton: boolean): void {
  const send = (type: string, { x, y }: Point, button: number): boolean =>
    document.body.dispatchEvent(
      new PointerEvent(type, { clientX: x, clientY: y, button, bubbles: true }),
    );
  const button = isRightButton ? 2 : 0;
  send('pointerdown', from, button);
  send('pointermove', to, -1);
  send('pointerup', to, button);
}
