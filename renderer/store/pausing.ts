import { type Device, kindOf } from '../input/device.ts';
import { systemPointer } from '../platform/mice.ts';
import { useDevices } from './devices.ts';
import { closeDialog, type Practice, pause, showMenu, useGame } from './game.ts';
import { leaveMatch } from './lobby.ts';

/** Somebody in the match has a mouse of their own, which works only while the pointer is held. */
export function needsPointer(): boolean {
  const guests = useGame.getState().table?.guests ?? [];
  return guests.some(({ device }) => device !== null && kindOf(device) === 'mouse');
}

/** If the pointer has to be taken first, the match goes on when it is. */
export function resume(): void {
  if (needsPointer() && !useDevices.getState().holdsPointer) systemPointer.hold();
  else useGame.getState().table?.session.setPauseMenu(null);
}

/** What Esc and a pad's Start do. Esc, with null, works whoever drives the menu. */
export function goBack(device: Device | null): void {
  const { table, practice, dialog, menu } = useGame.getState();
  const driver = (dialog ?? table?.session.pauseMenu)?.driver;
  if (menu === 'attract' || (device && driver && driver !== device)) return;

  if (dialog) closeDialog();
  else if (practice) goBackFrom(practice);
  else if (table?.session.pauseMenu) resume();
  else if (table?.match.phase.name === 'over') leaveMatch('title');
  else if (table) pause(device);
  else if (menu === 'journey' || menu === 'free') showMenu('practice');
  // A stray Start must not empty a whole lobby.
  else if (menu !== 'lobby' || device === null) showMenu('title');
}

function goBackFrom({ activity, leave }: Practice): void {
  if (activity.kind !== 'rush' || activity.phase === 'over') leave();
  else if (activity.isPaused) activity.resume();
  else activity.pause();
}
