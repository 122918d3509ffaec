import { ConciergeBell, Expand, FlipHorizontal2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { isFlat } from '../../../engine/cloth/cloth.ts';
import { turnOver } from '../../../engine/cloth/move.ts';
import type { ClothController, PlayerAction } from '../../input/clothController.ts';
import type { SeatLayout } from '../../table/layout/seat.ts';
import { Button } from '../Button.tsx';
import { placedAt, seatStyle } from '../styles.ts';
import seatCss from './Seat.module.css';
import css from './SeatButtons.module.css';
import headerCss from './SeatHeader.module.css';

interface PlainSeatProps {
  readonly layout: SeatLayout;
  readonly hem: number;
  readonly name: string;
  /** A few words under the name. */
  readonly score: string;
  /** It stands where a match has the seat's copy of the order. */
  readonly badge?: ReactNode;
  readonly side: ReactNode;
  /** What lies on the mat. */
  readonly children?: ReactNode;
}

/** A seat that looks like one in a match, and belongs to none. */
export function PlainSeat(props: PlainSeatProps): ReactNode {
  const { layout, hem, name, score, badge, side, children } = props;
  return (
    <section aria-label={name} data-shape={layout.shape} style={seatStyle(layout, hem)}>
      <header className={headerCss.header} style={placedAt(layout.header)}>
        <h2 className={headerCss.name}>
          <bdi>{name}</bdi>
        </h2>
        <p className={headerCss.score}>
          <span>{score}</span>
        </p>
        <div className={headerCss.badge}>{badge}</div>
      </header>
      {children}
      <div className={seatCss.side} style={placedAt(layout.controls)}>
        {side}
      </div>
    </section>
  );
}

/** A seat's small buttons, then its large one, set apart. */
export function ButtonColumn(props: { main?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={css.buttons}>
      <div className={css.tools}>{props.children}</div>
      {props.main && <div className={css.main}>{props.main}</div>}
    </div>
  );
}

const ICONS = {
  undo: Undo2,
  flatten: Expand,
  turnOver: FlipHorizontal2,
  serve: ConciergeBell,
};

interface ClothButtonProps {
  readonly cloth: ClothController;
  readonly does: keyof typeof ICONS;

  readonly isOff?: boolean;
  readonly className?: string;
}

export function ClothButton({ cloth, does, isOff, className }: ClothButtonProps): ReactNode {
  const { t } = useTranslation();
  const isPointless = useStore(cloth.hand, (hand) =>
    does === 'serve'
      ? isFlat(hand.cloth)
      : (does === 'undo' || does === 'flatten') && hand.history.length === 0,
  );
  const actionNow = (): PlayerAction =>
    does === 'turnOver'
      ? { type: 'move', move: turnOver(cloth.hand.getState().cloth) }
      : { type: does };
  return (
    <Button
      tone={does === 'serve' ? 'green' : undefined}
      icon={ICONS[does]}
      isInstant={does === 'serve'}
      isDisabled={!cloth.mayFold() || isPointless || isOff}
      className={className}
      onPress={({ at }) => cloth.act(actionNow(), at)}
    >
      {t(`seat.${does}`)}
    </Button>
  );
}
