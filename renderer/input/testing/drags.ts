import { straightDown } from '../../table/layout/camera.ts';
import { topOfCell } from '../../table/motion/transition.ts';
import { Drag } from '../drag.ts';
import { gripAt } from '../gesture.ts';

/** Presses on the middle of a cell, from straight above. All later places are in tiles from there. */
export function press(controller, [x, y], { over = true } = {}) {
  const { pose } = controller.animation;
  const start = topOfCell(pose, { x, y });
  const drag = new Drag(controller, gripAt(pose, straightDown(start), over), 0);
  const rayTo = ([east, south]) => straightDown({ x: start.x + east, y: start.y + south });
  const pointer = {
    move: (offset, at = 0) => {
      drag.move(rayTo(offset), at);
      return pointer;
    },
    wheel: (notches) => {
      drag.wheel(notches);
      return pointer;
    },
    release: (offset, at = 0) => drag.release(rayTo(offset), at),
    drag,
  };
  return pointer;
}
