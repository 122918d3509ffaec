import { Clicks } from '../../input/clicks.ts';
import { listenToDomPointers } from '../../input/domPointers.ts';
import { PointerRouter } from '../../input/pointerRouter.ts';
import type { SeatPointerEvent } from '../../input/seatPointer.ts';
import { systemPointer } from '../../platform/mice.ts';
import { useChosenTiles } from '../chosenTiles.ts';
import { isSeatable, noteUse, stepSpeed, useDevices } from '../devices.ts';
import { pause, shareMenus, useGame } from '../game.ts';
import { goBack, needsPointer } from '../pausing.ts';
import { useSpread } from '../spread.ts';
import { useViewport } from '../viewport.ts';
import { Mice } from './mice.ts';
import { isInLobby, offerSeat, placesFor } from './whereabouts.ts';

/** Plugs the system's pointer, touches and single mice into the game, for the life of the window. */
export function connectPointers(): void {
  const clicks = new Clicks((tiles) => useChosenTiles.setState({ tiles }));
  const router = new PointerRouter(placesFor, clicks);

  const mice: Mice = new Mice((event) => {
    if (event.type === 'down') noteUse(event.device);
    const isTaken = router.handle(event);
    if (event.type === 'down' && !isTaken && offerSeat(event.device)) mice.goHome(event.device);
    if (event.type === 'wheel' && isInLobby() && !router.isFolding(event))
      stepSpeed(event.device, -Math.sign(event.notches));
  });

  listenToDomPointers((event) => {
    const isMouse = event.device === 'systemMouse';
    // Every mouse moves the system's pointer too, and must not count twice.
    if (isMouse && systemPointer.isHeld()) return;
    if (event.type === 'down') noteUse(event.device);
    if (!router.handle(event) && isMouse && event.type === 'down') clickOnNothing(event);
  });

  useGame.subscribe((state, previous) => {
    const isSameTable =
      state.table?.session === previous.table?.session && state.menu === previous.menu;
    if (isSameTable && !state.dialog) router.cancelStaleFolds();
    else router.cancelFolds();
    // A match that begins while the pointer is free would begin without its mice.
    if (!isSameTable && needsPointer() && !systemPointer.isHeld()) pause(null);
  });
  useSpread.subscribe(({ mats }) =>
    clicks.cancelWhere(
      (tile) => tile.isStale || !mats.some(({ cloth }) => cloth?.hands === tile.place.hands),
    ),
  );
  useViewport.subscribe(() => router.cancelFolds());
  window.addEventListener('blur', () => router.cancelFolds());
  document.addEventListener('visibilitychange', () => document.hidden && pause(null));
  systemPointer.onChange(followSystemPointer);

  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.repeat) return;
    if (systemPointer.isHeld()) systemPointer.free();
    else if (event.target instanceof HTMLInputElement) event.target.blur();
    else if (!router.cancelFolds()) goBack(null);
  };
  window.addEventListener('keydown', onKey, { capture: true });
}

/** It asks for a seat, or where mice are told apart, to have their cursors back. */
function clickOnNothing({ device }: SeatPointerEvent): void {
  const { menu, table } = useGame.getState();
  if (isSeatable(device)) offerSeat(device);
  else if (menu === 'lobby' && !table?.session.pauseMenu) systemPointer.hold();
}

function followSystemPointer(): void {
  const holdsPointer = systemPointer.isHeld();
  useDevices.setState({ holdsPointer });
  shareMenus();
  if (!holdsPointer) pause(null);
  else if (needsPointer() && !useGame.getState().dialog)
    useGame.getState().table?.session.setPauseMenu(null);
}
