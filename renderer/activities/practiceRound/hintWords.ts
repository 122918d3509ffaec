import type { TFunction } from 'i18next';
import { extentOf } from '../../../engine/cloth/cloth.ts';
import { AXIS_OF, type Direction, type Move } from '../../../engine/cloth/move.ts';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import { type Dish, HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import type { Hint } from '../../../engine/puzzle/hints.ts';
import { type DeviceKind, hasButtonsOnly } from '../../input/device.ts';
import type { Pose } from '../../table/motion/transition.ts';
import { hintDrawingOf } from './hintDrawing.ts';

const ARROWS: Readonly<Record<Direction, string>> = { N: '↑', E: '→', S: '↓', W: '←' };
const KEYS = { undo: 'Q', flatten: 'W', turnOver: 'E', serve: 'Enter' } as const;

interface Wording {
  readonly t: TFunction;
  readonly dishName: (dish: Dish) => string;
  readonly device: DeviceKind;
}

/** A hint in full, in the terms of the device in the player's hands. */
export function hintWords(wording: Wording, hint: Hint, pose: Pose): string {
  const { t, device } = wording;
  if (hint.type === 'fold') return foldWords(wording, hint.move, pose);
  const action = hint.type === 'undo' ? undoWords(t, hint.times) : t(`seat.${hint.type}`);
  if (!hasButtonsOnly(device)) return action;
  const button = device === 'pad' ? t(`hint.padButtons.${hint.type}`) : KEYS[hint.type];
  return t('hint.withButton', { action, button });
}

function undoWords(t: TFunction, count: number): string {
  if (count === 1) return t('seat.undo');
  return count === 2 ? t('hint.undoTwice') : t('hint.undoTimes', { count });
}

function foldWords({ t, dishName, device }: Wording, move: Move, pose: Pose): string {
  if (hasButtonsOnly(device)) {
    const isHalf = move.line === SIDE / 2 && extentOf(pose.cloth)[AXIS_OF[move.toward]] === SIDE;
    const side = move.over ? 'over' : 'under';
    return t(`hint.${device}.${isHalf ? 'half' : side}`, { arrow: ARROWS[move.toward] });
  }
  const { held, neighbour, isUnder } = hintDrawingOf(pose, move);
  const [from, to] = [held, neighbour].map((tile) => dishName(HOUSE_MENU[tile]));
  return t(isUnder ? 'hint.dragUnder' : 'hint.drag', { from, to });
}
