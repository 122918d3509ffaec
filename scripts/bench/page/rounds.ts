// Plays match after match from inside the page, since a thousand rounds cannot wait for input from
// outside. The events enter the game by the listeners that real input does.

import en from '../../../assets/locales/en.json' with { type: 'json' };
import type { Point } from '../../../renderer/table/layout/geometry.ts';
import { type MatFrame, toPixels } from '../../../renderer/table/layout/mat.ts';
import type { MatDrag } from '../../driver/drags.ts';
import {
  type Action,
  all,
  readScreen,
  type ScreenButton,
  SEAT,
} from '../../driver/inPage/screen.ts';

/** More than any screen takes to come up, even on a clock that is not sped up. */
const MOST_FRAMES_TO_WAIT = 600;

export interface Table {
  readonly mats: readonly MatFrame[];
  /** Worked out in Node, so that the page's heap does not hold the solver twice. */
  readonly solutions: Readonly<Record<number, readonly MatDrag[]>>;
  readonly counts: { rounds: number; rematches: number; folds: number };
}

/**
 * Plays until the match with that round is over. The result screen always holds the same objects, so
 * memory can be compared there. Throws if a fold or a right serve is ever not taken.
 */
export async function playRounds(table: Table, lastRound: number): Promise<void> {
  const { counts } = table;
  const isDone = (): boolean => counts.rounds >= lastRound && buttonsFor('rematch').length > 0;
  for (; ; counts.rounds++) {
    await until(() => {
      if (isDone()) return true;
      // A heap snapshot stops the page for so long that the match pauses.
      const [button] = buttonsFor('next', 'rematch', 'resume');
      if (button?.action === 'rematch') counts.rematches++;
      if (button) tap(button);
      return buttonsFor('giveUp').length > 0;
    });
    if (isDone()) return;
    await foldAllAtOnce(table);
    await fillOrderAndServe(table);
  }
}

async function foldAllAtOnce({ mats, solutions, counts }: Table): Promise<void> {
  const folds = Object.values(solutions).map(([first]) => first);
  const ends = mats.map((mat, finger) => {
    const { from, to } = folds[(counts.rounds + finger) % folds.length];
    touch('touchstart', finger, toPixels(mat, from));
    touch('touchmove', finger, toPixels(mat, to));
    return toPixels(mat, to);
  });
  await window.probe.frames.next();
  for (const [finger, end] of ends.entries()) touch('touchend', finger, end);
  await until(() => buttonsFor('undo').length === mats.length);
  counts.folds += mats.length;
}

/** The first of those still in undoes that fold and fills the order. The rest serve what they have. */
async function fillOrderAndServe({ mats, solutions, counts }: Table): Promise<void> {
  const serveButtons = buttonsFor('serve');
  const seat = Number(serveButtons[0].seat);
  tap(buttonsFor('undo')[seat]);
  for (const { from, to, button } of solutions[Number(readScreen(en).order)]) {
    const pressed = button === 'right' ? 2 : 0;
    mouse('pointerdown', toPixels(mats[seat], from), pressed);
    mouse('pointermove', toPixels(mats[seat], to), -1);
    mouse('pointerup', toPixels(mats[seat], to), pressed);
    counts.folds++;
  }
  // There is one token too few, so the last player cannot serve.
  for (const button of serveButtons.slice(0, -1)) tap(button);
  await until(() => all('[data-outcome="right"]', all(SEAT)[seat]).length > 0);
}

function buttonsFor(...actions: (Action | null)[]): ScreenButton[] {
  return readScreen(en).buttons.filter(({ action }) => actions.includes(action));
}

async function until(isReached: () => boolean): Promise<void> {
  // React renders what input has changed in a microtask.
  await Promise.resolve();
  for (let waited = 0; !isReached(); waited++) {
    if (waited > MOST_FRAMES_TO_WAIT) throw new Error(`Stuck at: ${document.body.textContent}`);
    await window.probe.frames.next();
  }
}

function tap({ centre }: ScreenButton): void {
  touch('touchstart', 0, centre);
  touch('touchend', 0, centre);
}

function touch(type: string, identifier: number, { x, y }: Point): void {
  const changedTouches = [new Touch({ identifier, target: document.body, clientX: x, clientY: y })];
  document.body.dispatchEvent(new TouchEvent(type, { changedTouches, bubbles: true }));
}

function mouse(type: string, { x: clientX, y: clientY }: Point, button: number): void {
  document.body.dispatchEvent(new PointerEvent(type, { clientX, clientY, button, bubbles: true }));
}
