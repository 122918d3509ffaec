import en from '../../assets/locales/en.json' with { type: 'json' };
import { along, FLAT } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Move, SIGN_OF, stepOf } from '../../engine/cloth/move.ts';
import { tilesOf } from '../../engine/cloth/tiles.ts';
import { HOUSE_MENU, houseDecks } from '../../engine/puzzle/decks.ts';
import { ORIGIN } from '../../renderer/layout/geometry.ts';
import type { Drag, Recipe } from './page/regulars.ts';

const DISH_NAMES: Readonly<Record<string, string>> = en.dishes;
/** In tiles. */
const REACH = 0.8;

/** How to fill each house card, worked out here so that the solver is not on the page's heap twice. */
export function houseRecipes(): Recipe[] {
  return Object.values(houseDecks())
    .flat()
    .map(({ order, solution }) => ({
      dishes: tilesOf(order).map((tile) => DISH_NAMES[HOUSE_MENU[tile]]),
      drags: dragsFor(solution),
    }));
}

function dragsFor(moves: readonly Move[]): Drag[] {
  let cloth = FLAT;
  let corner = ORIGIN;
  return moves.map((move) => {
    const [axis, sign] = [AXIS_OF[move.toward], SIGN_OF[move.toward]];
    const firstCell = { x: corner.x + 0.5, y: corner.y + 0.5 };
    const from = along(firstCell, axis, corner[axis] + move.line - sign / 2);
    const { after, shift } = stepOf(cloth, move);
    cloth = after;
    corner = { x: corner.x + shift.x, y: corner.y + shift.y };
    return { from, to: along(from, axis, from[axis] + sign * REACH), isUnder: !move.over };
  });
}
