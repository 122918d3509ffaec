import { Check, X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cellsOf, visible } from '../../../engine/cloth/cloth.ts';
import type { TileSet } from '../../../engine/cloth/tiles.ts';
import { has } from '../../../engine/cloth/tiles.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import { inCardOrder } from '../../art/dishes.ts';
import type { Camera } from '../../table/layout/camera.ts';
import { project } from '../../table/layout/camera.ts';
import { DISH_MS } from '../../table/motion/check.ts';
import type { Pose } from '../../table/motion/transition.ts';
import { topOfCell } from '../../table/motion/transition.ts';
import { useDishName } from '../DishPicture.tsx';
import { placedAt } from '../styles.ts';
import css from './MatOverlay.module.css';

/** A mark's width, in tiles. */
const MARK = 0.86;

interface DishMarksProps {
  readonly order: TileSet;
  readonly pose: Pose;
  readonly menu: Menu;
  /** As it is before the seat is turned: the seat's element does the turning. */
  readonly camera: Camera;
}

/** Ticks the dishes of a served cloth that were ordered, in the card's order, and crosses out the rest. */
export function DishMarks({ order, pose, menu, camera }: DishMarksProps): ReactNode {
  const { t } = useTranslation();
  const dishName = useDishName();
  const cells = cellsOf(pose.cloth);

  return inCardOrder(visible(pose.cloth), menu).map((tile, index) => {
    const top = topOfCell(pose, cells[tile]);
    const [far, near] = [-MARK / 2, MARK / 2].map((south) =>
      project(camera, { ...top, y: top.y + south }),
    );
    const width = (MARK * (far.tile + near.tile)) / 2;
    const style = placedAt({
      x: (far.x + near.x - width) / 2,
      y: far.y,
      width,
      height: near.y - far.y,
    });
    return has(order, tile) ? (
      <span
        key={tile}
        className={css.ordered}
        style={{ ...style, '--wait': `${index * DISH_MS}ms` } as CSSProperties}
      >
        <Check strokeWidth={4} aria-hidden />
      </span>
    ) : (
      <span
        key={tile}
        role="img"
        aria-label={t('check.extra', { dish: dishName(menu[tile]) })}
        className={css.extra}
        style={style}
      >
        <X strokeWidth={4} aria-hidden />
      </span>
    );
  });
}
