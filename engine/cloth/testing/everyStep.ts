import { along, type Cloth, extentOf } from '../cloth.ts';
import { flapsFrom } from '../flaps.ts';
import { AXIS_OF, DIRECTIONS, faultOf, type Move, SIGN_OF, type Step } from '../move.ts';

/** The legal moves that name no tile, turning over included. */
export function swingsOf(cloth: Cloth): Move[] {
  const swings: Move[] = [];
  for (const toward of DIRECTIONS) {
    for (let line = 0; line <= extentOf(cloth)[AXIS_OF[toward]]; line++) {
      swings.push({ toward, line, over: true }, { toward, line, over: false });
    }
  }
  return swings.filter((swing) => faultOf(cloth, swing) === null);
}

/** Every legal move as it can be written: each swing bare, and with each tile that it may name. */
export function everyMove(cloth: Cloth): Move[] {
  const tiles = cloth.stacks.flat(2);
  return swingsOf(cloth)
    .flatMap((swing) => [swing, ...tiles.map((tile) => ({ ...swing, tile }))])
    .filter((move) => faultOf(cloth, move) === null);
}

/** All that `everyMove` can do, each flap once. flaps.test.ts shows that it misses none. */
export function everyStep(cloth: Cloth): Step[] {
  return swingsOf(cloth).flatMap((swing) => {
    const besideLine = SIGN_OF[swing.toward] > 0 ? swing.line - 1 : swing.line;
    return flapsFrom(cloth, along({ x: 0, y: 0 }, AXIS_OF[swing.toward], besideLine), swing);
  });
}
