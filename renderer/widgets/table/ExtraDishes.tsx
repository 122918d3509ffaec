import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cellsOf } from '../../../engine/cloth/cloth.ts';
import { type TileSet, tilesOf } from '../../../engine/cloth/tiles.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import { UPRIGHT } from '../../table/layout/geometry.ts';
import { type MatFrame, toPixels } from '../../table/layout/mat.ts';
import { type Pose, seenCentre } from '../../table/motion/transition.ts';
import { useDishName } from '../DishPicture.tsx';
import { placedAt } from '../styles.ts';
import css from './MatOverlay.module.css';

/** A mark's width, in tiles. */
const MARK = 0.86;

interface ExtraDishesProps {
  readonly tiles: TileSet;
  readonly pose: Pose;
  readonly menu: Menu;
  readonly frame: MatFrame;
}

/** Crosses out what was served and not ordered. */
export function ExtraDishes({ tiles, pose, menu, frame }: ExtraDishesProps): ReactNode {
  const { t } = useTranslation();
  const dishName = useDishName();
  const cells = cellsOf(pose.cloth);
  const size = MARK * frame.tile;
  return tilesOf(tiles).map((tile) => {
    // The seat's element does the turning.
    const { x, y } = toPixels({ ...frame, facing: UPRIGHT }, seenCentre(pose, cells[tile]));
    return (
      <span
        key={tile}
        role="img"
        aria-label={t('check.extra', { dish: dishName(menu[tile]) })}
        className={css.extra}
        style={placedAt({ x: x - size / 2, y: y - size / 2, width: size, height: size })}
      >
        <X strokeWidth={4} aria-hidden />
      </span>
    );
  });
}
