import { ButtonFolder } from '../input/buttons.ts';
import { listenToDomPointers } from '../input/domPointers.ts';
import { listenToGamepads } from '../input/gamepads.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import type { Hands, Place } from '../input/place.ts';
import { PointerRouter } from '../input/pointerRouter.ts';
import { setPaused, setShowsHelp, showMenu, useGame } from './game.ts';
import { clothsOnTable } from './spread.ts';
import { useViewport } from './viewport.ts';

/** Plugs every device into the game, for the life of the window. */
export function connectInput(): void {
  const router = new PointerRouter(placesNow);
  listenToDomPointers((event) => router.handle(event));
  listenToKeyboard(new ButtonFolder(firstHands));
  listenToGamepads(new ButtonFolder(firstHands), goBack);

  useGame.subscribe((state, previous) => {
    const isSameTable =
      state.table?.session === previous.table?.session && state.menu === previous.menu;
    if (isSameTable) router.cancelStaleDrags();
    else router.cancelDrags();
  });
  useViewport.subscribe(() => router.cancelDrags());
  window.addEventListener('blur', () => router.cancelDrags());
  document.addEventListener('visibilitychange', () => document.hidden && setPaused(true));
  window.addEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Escape' && !event.repeat && !router.cancelDrags()) goBack();
    },
    { capture: true },
  );
}

function placesNow(): Place[] {
  const { table, menu, showsHelp } = useGame.getState();
  if (showsHelp) return [];
  return clothsOnTable(table?.session, menu, useViewport.getState()).flatMap(({ frame, hands }) =>
    hands ? [{ frame, hands }] : [],
  );
}

/** Keys and pads play the first person's cloth. */
function firstHands(): Hands | undefined {
  return placesNow()[0]?.hands;
}

function goBack(): void {
  const { table, showsHelp } = useGame.getState();
  if (showsHelp) setShowsHelp(false);
  else if (table) setPaused(!table.isPaused);
  else showMenu('title');
}
