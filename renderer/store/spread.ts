import type { Seat } from '../../engine/match/match.ts';
import { HOUSE_MENU, type Menu } from '../../engine/puzzle/decks.ts';
import type { Hands } from '../input/place.ts';
import type { Extent } from '../layout/geometry.ts';
import type { MatFrame } from '../layout/mat.ts';
import { layOutPracticeMat, layOutTable } from '../layout/table.ts';
import type { Mat } from '../motion/mat.ts';
import type { GameState } from './game.ts';
import { practiceHands } from './practice.ts';
import type { Session } from './session.ts';

/** A cloth that lies on the table now. Input and the scene both work from these. */
export interface SpreadCloth {
  readonly seat: Seat;
  readonly frame: MatFrame;
  readonly mat: Mat;
  readonly menu: Menu;
  /** Null for a bot's. */
  readonly hands: Hands | null;
}

export function clothsOnTable(
  session: Session | undefined,
  screen: GameState['menu'],
  window: Extent,
): SpreadCloth[] {
  if (session) {
    return layOutTable(window, session.mats.length).seats.map((layout, seat) => ({
      seat,
      frame: layout.mat,
      mat: session.mats[seat],
      menu: session.referee.match.menu,
      hands: session.hands[seat],
    }));
  }
  if (screen !== 'title') return [];
  return [
    {
      seat: 0,
      frame: layOutPracticeMat(window),
      mat: practiceHands.mat,
      menu: HOUSE_MENU,
      hands: practiceHands,
    },
  ];
}
