import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { across, along, extentOf, stackAt, topOf } from '../../../engine/cloth/cloth.ts';
import { AXIS_OF, type Direction, type Move } from '../../../engine/cloth/move.ts';
import { SIDE, type Tile } from '../../../engine/cloth/tiles.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import type { Hint } from '../../../engine/puzzle/hints.ts';
import { isOneButton } from '../../../engine/puzzle/oneButton.ts';
import { useKeyLabels } from '../../app/context.ts';
import { type DeviceKind, hasButtonsOnly } from '../../input/device.ts';
import { cellAt } from '../../input/gesture.ts';
import { keyLabelOf } from '../../input/keyboard.ts';
import { type Stroke, strokeFor } from '../../input/stroke.ts';
import type { SystemState } from '../../platform/system.ts';
import type { Spot } from '../../table/layout/camera.ts';
import { straightDown } from '../../table/layout/camera.ts';
import { mix } from '../../table/layout/geometry.ts';
import { type Pose, topOfCell } from '../../table/motion/transition.ts';
import { useDishName } from '../../widgets/DishPicture.tsx';

/** The crease sticks out this far at each end, in tiles. */
const OVERHANG = 0.3;

/** How to draw a hinted fold on a cloth that lies still. All points are in tiles of the mat. */
export interface HintDrawing {
  readonly crease: readonly [Spot, Spot];
  readonly stroke: Stroke;
  readonly held: Tile;
  readonly neighbour: Tile;
  /** It takes the right button. */
  readonly isUnder: boolean;
}

export function hintDrawingOf(pose: Pose, move: Move): HintDrawing {
  const extent = extentOf(pose.cloth);
  const isUnder = !isOneButton(move, extent);
  const stroke = strokeFor(pose, isUnder ? { ...move, over: true } : move);
  const [from, to] = stroke
    ? [cellAt(pose, straightDown(stroke.from)), cellAt(pose, straightDown(stroke.to))]
    : [];
  if (!stroke || !from || !to) throw new RangeError('No drag makes this move');

  const axis = AXIS_OF[move.toward];
  const runs = across(axis);
  const line = mix(stroke.from[axis], topOfCell(pose, to)[axis], 0.5);
  const endAt = (cell: number, outward: number): Spot => {
    const centre = topOfCell(pose, along(from, runs, cell));
    return { ...centre, [axis]: line, [runs]: centre[runs] + outward * (0.5 + OVERHANG) };
  };
  return {
    crease: [endAt(0, -1), endAt(extent[runs] - 1, 1)],
    stroke,
    held: topOf(stackAt(pose.cloth, from)),
    neighbour: topOf(stackAt(pose.cloth, to)),
    isUnder,
  };
}

const ARROWS: Readonly<Record<Direction, string>> = { N: '↑', E: '→', S: '↓', W: '←' };

interface Wording {
  readonly t: TFunction;
  readonly dishAt: (tile: Tile) => string;
  readonly device: DeviceKind;
  readonly keyLabels: SystemState['keyLabels'];
}

export function useWording(device: DeviceKind, menu: Menu): Wording {
  const { t } = useTranslation();
  const dishName = useDishName();
  return { t, dishAt: (tile) => dishName(menu[tile]), device, keyLabels: useKeyLabels() };
}

/** A hint in full, in the terms of the device in the player's hands. */
export function hintWords(wording: Wording, hint: Hint, pose: Pose): string {
  const { t, device, keyLabels } = wording;
  if (hint.type === 'fold') return foldWords(wording, hint.move, pose);
  const action = hint.type === 'undo' ? undoWords(t, hint.times) : t(`seat.${hint.type}`);
  if (!hasButtonsOnly(device)) return action;
  const button =
    device === 'pad' ? t(`pad.buttons.${hint.type}`) : keyLabelOf(hint.type, keyLabels);
  return t('hint.withButton', { action, button });
}

function undoWords(t: TFunction, count: number): string {
  if (count === 1) return t('seat.undo');
  return count === 2 ? t('hint.undoTwice') : t('hint.undoTimes', { count });
}

function foldWords({ t, dishAt, device, keyLabels }: Wording, move: Move, pose: Pose): string {
  if (hasButtonsOnly(device)) {
    const isHalf = move.line === SIDE / 2 && extentOf(pose.cloth)[AXIS_OF[move.toward]] === SIDE;
    const side = move.over ? 'over' : 'under';
    const kind = isHalf ? 'half' : side;
    return t(`hint.${device}.${kind}`, {
      key: keyLabelOf(kind, keyLabels),
      arrow: ARROWS[move.toward],
    });
  }
  const { held, neighbour, isUnder } = hintDrawingOf(pose, move);
  const [from, to] = [held, neighbour].map(dishAt);
  return t(isUnder ? 'hint.dragUnder' : 'hint.drag', { from, to });
}
