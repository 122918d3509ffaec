import { create } from 'zustand';
import { NO_TILES, type TileSet } from '../../engine/cloth/tiles.ts';
import { MOST_SEATS } from '../../engine/match/settings.ts';
import { HOUSE_MENU, type Menu } from '../../engine/puzzle/decks.ts';
import { layOutAttract } from '../layout/attract.ts';
import { layOutFree } from '../layout/free.ts';
import type { Extent } from '../layout/geometry.ts';
import type { MatFrame } from '../layout/mat.ts';
import { layOutTable, layOutTitleMat, type TableLayout } from '../layout/table.ts';
import { freeFoldHands } from './free/hands.ts';
import { usePicks } from './free/picks.ts';
import { titleHands } from './freeHands.ts';
import {
  cardOnShow,
  type GameState,
  isUnderCloche,
  type Practice,
  type Table,
  useGame,
} from './game.ts';
import { type Guest, newGuest } from './guests.ts';
import { useLobby, warmUpHands } from './lobby.ts';
import { learner } from './practice/practice.ts';
import type { Review } from './practice/review.ts';
import { usePreferences } from './preferences.ts';
import type { WatchedHands } from './session.ts';
import { useViewport } from './viewport.ts';

export interface SpreadCloth {
  readonly guest: Guest;
  readonly hands: WatchedHands;
  readonly menu: Menu;
  readonly marks: TileSet;
  /** It lies under a cloche. */
  readonly isCovered: boolean;
}

/** What lies on the table now. Input, the scene and the screens all work from this. */
export interface Spread {
  /** Null where there are no seats. */
  readonly layout: TableLayout | null;
  /** By seat. */
  readonly mats: readonly { readonly frame: MatFrame; readonly cloth: SpreadCloth | null }[];
}

const PLAIN = { menu: HOUSE_MENU, marks: NO_TILES, isCovered: false };
const BARE_MENUS: readonly GameState['menu'][] = ['setup', 'attract', 'practice', 'journey'];
const ANYBODY = newGuest({ kind: 'person', name: '' }, 0);

export const useSpread = create<Spread>(spreadNow);

for (const store of [useGame, useLobby, usePicks, useViewport, usePreferences]) {
  store.subscribe(() => useSpread.setState(spreadNow()));
}

function spreadNow(): Spread {
  const { practice, dialog } = useGame.getState();
  const window = useViewport.getState();
  if (dialog?.name === 'review') return laidOut(window, reviewCloths(dialog.review));
  return practice ? laidOut(window, [deskCloth(practice)]) : spreadBeneath();
}

/** The match or the menu, also while a review or practice lies over it. */
export function spreadBeneath(): Spread {
  const { table, menu } = useGame.getState();
  const window = useViewport.getState();
  if (!table && BARE_MENUS.includes(menu)) return { layout: null, mats: [] };
  if (menu === 'free') {
    const layout = layOutFree(window);
    const cloth = {
      ...PLAIN,
      guest: ANYBODY,
      hands: freeFoldHands,
      marks: usePicks.getState().picks,
    };
    return { layout, mats: [{ frame: layout.seats[0].mat, cloth }] };
  }
  if (!table && menu === 'title') {
    const cloth = { ...PLAIN, guest: ANYBODY, hands: titleHands };
    return { layout: null, mats: [{ frame: layOutTitleMat(window), cloth }] };
  }

  const isTableTop = menu === 'lobby' && usePreferences.getState().preferences.isTableTop;
  const layout =
    menu === 'attract'
      ? layOutAttract(window).table
      : layOutTable(window, table?.guests.length ?? MOST_SEATS, isTableTop);
  const mats = layout.seats.map(({ mat }, seat) => ({
    frame: mat,
    cloth: table ? matchCloth(table, seat) : lobbyCloth(seat),
  }));
  return { layout, mats };
}

function laidOut(window: Extent, cloths: readonly SpreadCloth[]): Spread {
  const layout = layOutTable(window, cloths.length);
  return {
    layout,
    mats: layout.seats.map(({ mat }, seat) => ({ frame: mat, cloth: cloths[seat] })),
  };
}

function deskCloth({ activity }: Practice): SpreadCloth {
  const { desk } = activity;
  const marks = activity.kind === 'tutorial' ? desk.card.order : NO_TILES;
  const isCovered = activity.kind === 'rush' && activity.phase === 'running' && activity.isPaused;
  return { ...PLAIN, guest: learner(), hands: desk, marks, isCovered };
}

function reviewCloths({ played, own, shortest }: Review): SpreadCloth[] {
  const { guest, menu, card } = played;
  const both = { ...PLAIN, menu, marks: card.order };
  const teacher = newGuest({ kind: 'bot', name: '' }, (guest.hem + 1) % MOST_SEATS);
  return [
    { ...both, guest, hands: own },
    { ...both, guest: teacher, hands: shortest },
  ];
}

function lobbyCloth(seat: number): SpreadCloth | null {
  const guest = useLobby.getState().seats[seat];
  return guest && { ...PLAIN, guest, hands: warmUpHands[seat] };
}

function matchCloth(table: Table, seat: number): SpreadCloth {
  const { match, guests, session } = table;
  return {
    guest: guests[seat],
    hands: session.handsAt(seat),
    menu: match.menu,
    marks: (guests[seat].hasMarks && cardOnShow(table)?.order) || NO_TILES,
    isCovered: isUnderCloche(table, seat),
  };
}
