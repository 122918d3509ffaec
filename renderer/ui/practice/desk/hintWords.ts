import type { TFunction } from 'i18next';
import { extentOf } from '../../../../engine/cloth/cloth.ts';
import { AXIS_OF, type Direction, type Move } from '../../../../engine/cloth/move.ts';
import { SIDE } from '../../../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import type { Hint } from '../../../../engine/puzzle/hints.ts';
import type { DeviceKind } from '../../../input/device.ts';
import type { Pose } from '../../../motion/swing.ts';
import { ghostOf } from '../../../store/practice/ghost.ts';
import { dishName } from '../../names.ts';

const ARROWS: Readonly<Record<Direction, string>> = { N: '↑', E: '→', S: '↓', W: '←' };
const KEYS = { undo: 'Q', flatten: 'W', turnOver: 'E', serve: 'Enter' } as const;

/** A hint in full, in the terms of the device in the player's hands. */
export function hintWords(t: TFunction, hint: Hint, pose: Pose, device: DeviceKind): string {
  if (hint.type === 'fold') return foldWords(t, hint.move, pose, device);
  const action = hint.type === 'undo' ? undoWords(t, hint.times) : t(`seat.${hint.type}`);
  if (device !== 'keyboard' && device !== 'pad') return action;
  const button = device === 'pad' ? t(`hint.padButtons.${hint.type}`) : KEYS[hint.type];
  return t('hint.withButton', { action, button });
}

function undoWords(t: TFunction, count: number): string {
  if (count === 1) return t('seat.undo');
  return count === 2 ? t('hint.undoTwice') : t('hint.undoTimes', { count });
}

function foldWords(t: TFunction, move: Move, pose: Pose, device: DeviceKind): string {
  if (device === 'keyboard' || device === 'pad') {
    const isHalf = move.line === SIDE / 2 && extentOf(pose.cloth)[AXIS_OF[move.toward]] === SIDE;
    const side = move.over ? 'over' : 'under';
    return t(`hint.${device}.${isHalf ? 'half' : side}`, { arrow: ARROWS[move.toward] });
  }
  const { held, neighbour, isUnder } = ghostOf(pose, move);
  const [from, to] = [held, neighbour].map((tile) => dishName(t, HOUSE_MENU[tile]));
  return t(isUnder ? 'hint.dragUnder' : 'hint.drag', { from, to });
}
