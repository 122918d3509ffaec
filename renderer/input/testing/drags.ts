import { ORIGIN, UPRIGHT } from '../../layout/geometry.ts';
import { seenCentre } from '../../motion/swing.ts';
import { Drag } from '../drag.ts';
import { gripAt } from '../gesture.ts';

/** One pixel to a tile, so that tests speak in tiles. */
const FRAME = { origin: ORIGIN, tile: 1, facing: UPRIGHT };

/** Presses on the middle of a cell. All later places are in tiles from there. */
export function press(hands, [x, y], { over = true } = {}) {
  const start = seenCentre(hands.mat.pose, { x, y });
  const drag = new Drag({ frame: FRAME, hands }, gripAt(hands.mat.pose, start, over), 0);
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
