import { ORIGIN, UPRIGHT } from '../../table/layout/geometry.ts';
import { seenCentre } from '../../table/motion/transition.ts';
import { Drag } from '../drag.ts';
import { gripAt } from '../gesture.ts';

/** One pixel to a tile, so that tests speak in tiles. */
const FRAME = { origin: ORIGIN, tile: 1, facing: UPRIGHT };

/** Presses on the middle of a cell. All later places are in tiles from there. */
export function press(controller, [x, y], { over = true } = {}) {
  const start = seenCentre(controller.animation.pose, { x, y });
  const drag = new Drag(
    { frame: FRAME, controller },
    gripAt(controller.animation.pose, start, over),
    0,
  );
  const pointAt = ([east, south]) => ({ x: start.x + east, y: start.y + south });
  const pointer = {
    move: (offset, at = 0) => {
      drag.move(pointAt(offset), at);
      return pointer;
    },
    wheel: (notches) => {
      drag.wheel(notches, 0);
      return pointer;
    },
    release: (offset, at = 0) => drag.release(pointAt(offset), at),
    drag,
  };
  return pointer;
}
