import { ArrowBigUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChosenTile } from '../../input/chosenTile.ts';
import { toPixels } from '../../layout/mat.ts';
import { useChosenTiles } from '../../store/chosenTiles.ts';
import css from './ChosenTiles.module.css';

/** A frame around each tile that has been clicked, with an arrow for each way that it can go. */
export function ChosenTiles(): ReactNode {
  return useChosenTiles((chosen) => chosen.tiles).map((tile) => {
    const { x, y } = toPixels(tile.place.frame, tile.centre);
    return <Frame key={`${x} ${y}`} tile={tile} left={x} top={y} />;
  });
}

function Frame({ tile, left, top }: { tile: ChosenTile; left: number; top: number }): ReactNode {
  const { frame } = tile.place;
  const style = { left, top, fontSize: frame.tile, rotate: `${90 * frame.facing.turns}deg` };
  return (
    <div className={css.frame} style={style} data-chosen-tile aria-hidden>
      {tile.ways.map(({ toward, isOutward }) => (
        <ArrowBigUp key={toward} data-toward={toward} data-outward={isOutward || undefined} />
      ))}
    </div>
  );
}
