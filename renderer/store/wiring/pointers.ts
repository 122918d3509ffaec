import { listenToDomPointers } from '../../input/domPointers.ts';
import { PointerRouter } from '../../input/pointerRouter.ts';
import type { SeatPointerEvent } from '../../input/seatPointer.ts';
import { systemPointer } from '../../platform/mice.ts';
import { isSeatable, noteUse, stepSpeed, useDevices } from '../devices.ts';
import { pause, shareMenus, useGame } from '../game.ts';
import { goBack, needsPointer } from '../pausing.ts';
import { useViewport } from '../viewport.ts';
import { Mice } from './mice.ts';
import { isInLobby, offerSeat, placesFor } from './whereabouts.ts';

/** Plugs the system's pointer, touches and single mice into the game, for the life of the window. */
export function connectPointers(): void {
  const router = new PointerRouter(placesFor);

  const mice: Mice = new Mice((event) => {
    if (event.type === 'down') noteUse(event.device);
    const isTaken = router.handle(event);
    if (event.type === 'down' && !isTaken && offerSeat(event.device)) mice.goHome(event.device);
    if (event.type === 'wheel' && isInLobby() && !router.isDragging(event.pointer))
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
    if (isSameTable && !state.dialog) router.cancelStaleDrags();
    else router.cancelDrags();
    // A match that begins while the pointer is free would begin without its mice.
    if (!isSameTable && needsPointer() && !systemPointer.isHeld()) pause(null);
  });
  useViewport.subscribe(() => router.cancelDrags());
  window.addEventListener('blur', () => router.cancelDrags());
  document.addEventListener('visibilitychange', () => document.hidden && pause(null));
  systemPointer.onChange(followSystemPointer);

  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.repeat) return;
    if (systemPointer.isHeld()) systemPointer.free();
    else if (event.target instanceof HTMLInputElement) event.target.blur();
    else if (!router.cancelDrags()) goBack(null);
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
