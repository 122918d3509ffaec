import type { CSSProperties, ReactNode } from 'react';
import { useSyncExternalStore } from 'react';
import glove from '../../../../assets/icons/glove.svg';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import { pictureOf, useOwnMenu } from '../../../art/dishes.ts';
import type { Point } from '../../../layout/geometry.ts';
import { type MatFrame, toPixels } from '../../../layout/mat.ts';
import type { Mat } from '../../../motion/mat.ts';
import type { Ghost } from '../../../store/practice/ghost.ts';
import { RightButtonTag } from '../../seat/GloveView.tsx';
import css from './GhostView.module.css';

interface GhostViewProps {
  readonly ghost: Ghost;
  readonly showsGesture: boolean;
  readonly frame: MatFrame;
  readonly mat: Mat;
}

/** A hinted fold, drawn over the cloth. It gives way while the player has a flap in hand. */
export function GhostView({ ghost, showsGesture, frame, mat }: GhostViewProps): ReactNode {
  const ownMenu = useOwnMenu();
  const isInHand = useSyncExternalStore(
    (onChange) => mat.onChange(onChange),
    () => mat.preview !== null,
  );
  if (isInHand) return null;
  const { from, to } = ghost.stroke;
  const way = { '--x': `${to.x - from.x}em`, '--y': `${to.y - from.y}em` } as CSSProperties;

  return (
    <div aria-hidden className={css.ghost} style={{ fontSize: frame.tile }}>
      <div data-hint="crease" className={css.crease} style={spanning(frame, ...ghost.crease)} />
      {showsGesture && (
        <>
          <div className={css.arrow} style={spanning(frame, from, to)}>
            <span data-hint="from" className={css.from} />
            <span data-hint="to" className={css.to} />
          </div>
          <div className={css.hand} style={{ ...at(frame, from), ...way }}>
            <img src={pictureOf(HOUSE_MENU[ghost.held], ownMenu)} alt="" className={css.dish} />
            <img src={glove} alt="" className={css.glove} />
            {ghost.isUnder && <RightButtonTag />}
          </div>
        </>
      )}
    </div>
  );
}

function at(frame: MatFrame, point: Point): CSSProperties {
  const { x, y } = toPixels(frame, point);
  return { left: x, top: y };
}

/** For a line whose left end is its origin. */
function spanning(frame: MatFrame, from: Point, to: Point): CSSProperties {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return { ...at(frame, from), width: `${Math.hypot(x, y)}em`, rotate: `${Math.atan2(y, x)}rad` };
}
