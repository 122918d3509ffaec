import { type CSSProperties, type ReactNode, use, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import glove from '../../../assets/icons/glove.svg';
import { visible } from '../../../engine/cloth/cloth.ts';
import { NO_TILES, without } from '../../../engine/cloth/tiles.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import type { Hint } from '../../../engine/puzzle/hints.ts';
import { useLastDevice } from '../../app/context.ts';
import { pictureOf } from '../../art/dishes.ts';
import { hasButtonsOnly } from '../../input/device.ts';
import type { Spot } from '../../table/layout/camera.ts';
import type { Point } from '../../table/layout/geometry.ts';
import { type MatFrame, toPixels } from '../../table/layout/mat.ts';
import type { ClothAnimation } from '../../table/motion/clothAnimation.ts';
import { DishList, OwnMenuContext } from '../../widgets/DishPicture.tsx';
import { placedAt } from '../../widgets/styles.ts';
import { DishMarks } from '../../widgets/table/DishMarks.tsx';
import { RightButtonTag } from '../../widgets/table/GloveView.tsx';
import matCss from '../../widgets/table/MatOverlay.module.css';
import hintOverlayCss from './HintOverlay.module.css';
import { type HintDrawing, hintDrawingOf, hintWords, useWording } from './hints.ts';
import css from './PracticeSeat.module.css';
import type { PracticeCloth } from './practiceCloth.ts';

interface PracticeMatProps {
  readonly cloth: PracticeCloth;
  readonly hint: Hint | null;
  readonly frame: MatFrame;
  /** Things that lie on the mat. */
  readonly children?: ReactNode;
}

/** What is drawn and said on the cloth: a hint, or what was wrong with a serve. */
export function PracticeMat({ cloth, hint, frame, children }: PracticeMatProps): ReactNode {
  const { t } = useTranslation();
  const device = useLastDevice();
  const { card, hand, hintLevel, status, menu = HOUSE_MENU } = useStore(cloth.round);
  const wording = useWording(device, menu);
  const { pose } = cloth.animation;
  const shown = visible(pose.cloth);
  const missing = without(card.order, shown);
  const isWrong = status === 'servedWrong';
  const isCreaseOnly = hint?.type === 'fold' && hintLevel === 'crease';

  return (
    <>
      {isWrong && <DishMarks order={card.order} pose={pose} menu={menu} camera={frame} />}
      {hint?.type === 'fold' && (
        <HintOverlay
          key={hand.history.length}
          drawing={hintDrawingOf(pose, hint.move)}
          showsGesture={!isCreaseOnly}
          hasGlove={!hasButtonsOnly(device)}
          menu={menu}
          frame={frame}
          animation={cloth.animation}
        />
      )}
      <div className={matCss.mat} style={placedAt(frame.rect)}>
        {children}
        <div aria-live="polite" className={css.remarks}>
          {isWrong && (
            <div className={css.wrong}>
              <strong>{t('check.outcomes.wrong')}</strong>
              {missing !== NO_TILES && (
                <>
                  {t('check.missing')}
                  <DishList tiles={missing} menu={menu} className={css.missing} />
                </>
              )}
            </div>
          )}
          {hint && (
            <p role="note" className={css.hint}>
              {isCreaseOnly ? t('hint.crease') : hintWords(wording, hint, pose)}
            </p>
          )}
        </div>
      </div>
    </>
  );
}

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
function HintOverlay(props: HintOverlayProps): ReactNode {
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
    <div aria-hidden className={hintOverlayCss.drawing} style={{ fontSize: frame.tile }}>
      <div
        data-hint="crease"
        className={hintOverlayCss.crease}
        style={spanning(frame, ...drawing.crease)}
      />
      {showsGesture && (
        <div className={hintOverlayCss.arrow} style={spanning(frame, from, to)}>
          <span data-hint="from" className={hintOverlayCss.from} />
          <span data-hint="to" className={hintOverlayCss.to} />
        </div>
      )}
      {showsGesture && hasGlove && (
        <div className={hintOverlayCss.hand} style={{ ...at(frame, from), ...way }}>
          <img
            src={pictureOf(menu[drawing.held], ownMenu)}
            alt=""
            className={hintOverlayCss.dish}
          />
          <img src={glove} alt="" className={hintOverlayCss.glove} />
          {drawing.isUnder && <RightButtonTag />}
        </div>
      )}
    </div>
  );
}

function at(frame: MatFrame, point: Spot): CSSProperties {
  const { x, y } = toPixels(frame, point);
  return { left: x, top: y };
}

/** For a line whose left end is its origin. */
function spanning(frame: MatFrame, from: Spot, to: Spot): CSSProperties {
  const { x, y } = seenWay(frame, from, to);
  return { ...at(frame, from), width: Math.hypot(x, y), rotate: `${Math.atan2(y, x)}rad` };
}

function seenWay(frame: MatFrame, from: Spot, to: Spot): Point {
  const [start, end] = [from, to].map((spot) => toPixels(frame, spot));
  return { x: end.x - start.x, y: end.y - start.y };
}
