import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cellsOf } from '../../../engine/cloth/cloth.ts';
import { type TileSet, tilesOf } from '../../../engine/cloth/tiles.ts';
import { type MatFrame, toPixels } from '../../layout/mat.ts';
import { seenCentre } from '../../motion/swing.ts';
import { useGame } from '../../store/game.ts';
import { dishName } from '../names.ts';
import { placedAt } from '../styles.ts';
import { cardOnShow } from '../table/cardOnShow.ts';
import css from './MatOverlay.module.css';
import type { SeatProps } from './seatProps.ts';

/** A mark's width, in tiles. */
const MARK = 0.86;

/** Words and marks that lie on a seat's mat. */
export function MatOverlay({ table, seat, frame }: SeatProps & { frame: MatFrame }): ReactNode {
  const { t } = useTranslation();
  const { phase, players, roundNumber } = table.match;
  const verdict = phase.name === 'check' && phase.check.verdicts.find((one) => one.seat === seat);
  const refusedFolds = useGame((game) => game.refusedFolds[seat]);
  const mayFold = table.session.hands[seat]?.mayFold();

  return (
    <>
      <div
        className={css.mat}
        style={placedAt(frame.rect)}
        data-dimmed={(players[seat].out && !verdict) || undefined}
      >
        {players[seat].out && (
          <strong className={verdict ? css.freshStamp : css.stamp}>{t('seat.out')}</strong>
        )}
        {mayFold && roundNumber === 1 && players[seat].hand.folds === 0 && (
          <p className={css.tip}>{t('seat.firstFold')}</p>
        )}
        {mayFold && refusedFolds && (
          <p key={refusedFolds} role="alert" className={css.warning}>
            {t('seat.foldLimit')}
          </p>
        )}
      </div>
      {verdict && verdict.outcome === 'wrong' && cardOnShow(table) && (
        <ExtraDishes table={table} seat={seat} frame={frame} tiles={verdict.extra} />
      )}
    </>
  );
}

function ExtraDishes({
  table,
  seat,
  frame,
  tiles,
}: SeatProps & { frame: MatFrame; tiles: TileSet }): ReactNode {
  const { t } = useTranslation();
  const { pose } = table.session.mats[seat];
  const cells = cellsOf(pose.cloth);
  const size = MARK * frame.tile;
  return tilesOf(tiles).map((tile) => {
    const { x, y } = toPixels(frame, seenCentre(pose, cells[tile]));
    return (
      <span
        key={tile}
        role="img"
        aria-label={t('check.extra', { dish: dishName(t, table.match.menu[tile]) })}
        className={css.extra}
        style={placedAt({ x: x - size / 2, y: y - size / 2, width: size, height: size })}
      >
        <X strokeWidth={4} aria-hidden />
      </span>
    );
  });
}
