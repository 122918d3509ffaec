import { type CSSProperties, type ReactNode, use, useSyncExternalStore } from 'react';
import glove from '../../../assets/icons/glove.svg';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import { pictureOf } from '../../art/dishes.ts';
import type { Spot } from '../../table/layout/camera.ts';
import { project } from '../../table/layout/camera.ts';
import type { Point } from '../../table/layout/geometry.ts';
import type { MatFrame } from '../../table/layout/mat.ts';
import type { ClothAnimation } from '../../table/motion/clothAnimation.ts';
import { OwnMenuContext } from '../../widgets/DishPicture.tsx';
import { RightButtonTag } from '../../widgets/table/GloveView.tsx';
import css from './HintOverlay.module.css';
import type { HintDrawing } from './hints.ts';

interface HintOverlayProps {
  readonly drawing: HintDrawing;
  readonly showsGesture: boolean;
  /** Keys and pads get the arrow alone. */
  readonly hasGlove: boolean;
  readonly menu: Menu;
  readonly frame: MatFrame;
  readonly animation: ClothAnimation;
}

/** A hinted fold, drawn over the cloth. It gives way while the player has a flap in hand. */
export function HintOverlay(props: HintOverlayProps): ReactNode {
  const { drawing, showsGesture, hasGlove, menu, frame, animation } = props;
  const ownMenu = use(OwnMenuContext);
  const isInHand = useSyncExternalStore(
    (onChange) => animation.onChange(onChange),
    () => animation.preview !== null,
  );
  if (isInHand) return null;
  const { from, to } = drawing.stroke;
  const { x, y } = seenWay(frame, from, to);
  const way = { '--x': `${x}px`, '--y': `${y}px` } as CSSProperties;

  return (
    <div aria-hidden className={css.drawing} style={{ fontSize: frame.tile }}>
      <div data-hint="crease" className={css.crease} style={spanning(frame, ...drawing.crease)} />
      {showsGesture && (
        <div className={css.arrow} style={spanning(frame, from, to)}>
          <span data-hint="from" className={css.from} />
          <span data-hint="to" className={css.to} />
        </div>
      )}
      {showsGesture && hasGlove && (
        <div className={css.hand} style={{ ...at(frame, from), ...way }}>
          <img src={pictureOf(menu[drawing.held], ownMenu)} alt="" className={css.dish} />
          <img src={glove} alt="" className={css.glove} />
          {drawing.isUnder && <RightButtonTag />}
        </div>
      )}
    </div>
  );
}

function at(frame: MatFrame, point: Spot): CSSProperties {
  const { x, y } = project(frame, point);
  return { left: x, top: y };
}

/** For a line whose left end is its origin. */
function spanning(frame: MatFrame, from: Spot, to: Spot): CSSProperties {
  const { x, y } = seenWay(frame, from, to);
  return { ...at(frame, from), width: Math.hypot(x, y), rotate: `${Math.atan2(y, x)}rad` };
}

function seenWay(frame: MatFrame, from: Spot, to: Spot): Point {
  const [start, end] = [from, to].map((spot) => project(frame, spot));
  return { x: end.x - start.x, y: end.y - start.y };
}
