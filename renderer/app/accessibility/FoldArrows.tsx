import { ArrowBigUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { DIRECTIONS } from '../../../engine/cloth/move.ts';
import { directionalMove, type Tap } from '../../input/buttons.ts';
import type { ChosenTile } from '../../input/clicks.ts';
import { type MatFrame, middleOf, toPixels } from '../../table/layout/mat.ts';
import { useSaying } from '../../widgets/speech.tsx';
import { useApp } from '../context.ts';
import css from './ChosenTiles.module.css';
import waitingTapsCss from './WaitingTaps.module.css';

/** A frame around each tile that has been clicked, with an arrow for each way that it can go. */
export function ChosenTiles(): ReactNode {
  const tiles = useStore(useApp().devices.state, (devices) => devices.chosenTiles);
  return tiles.map((tile) => {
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

/** After a tap on a fold key: which fold it will be, and an arrow for each way that it can go. */
export function WaitingTaps(): ReactNode {
  const { view, devices } = useApp();
  const { mats } = useStore(view);
  const taps = useStore(devices.state, (state) => state.taps);
  return taps.map((tap) => {
    const mat = mats.find(({ cloth }) => cloth?.controller === tap.controller);
    return mat && <Compass key={tap.device} tap={tap} frame={mat.frame} />;
  });
}

function Compass({ tap, frame }: { tap: Tap; frame: MatFrame }): ReactNode {
  const { t } = useTranslation();
  const { kind, cloth, controller } = tap;
  const isWaiting = useStore(controller.hand).cloth === cloth && controller.mayFold();
  const [name] = t(`access.help.${kind}`, { returnObjects: true });
  useSaying(isWaiting ? name : '');
  if (!isWaiting) return null;
  const { x, y } = middleOf(frame);
  const style = { left: x, top: y, fontSize: frame.tile, rotate: `${90 * frame.facing.turns}deg` };

  return (
    <div className={waitingTapsCss.compass} style={style} data-waiting-tap aria-hidden>
      {DIRECTIONS.filter((toward) => directionalMove(cloth, kind, toward)).map((toward) => (
        <ArrowBigUp key={toward} data-toward={toward} />
      ))}
      <p className={waitingTapsCss.name}>{name}</p>
    </div>
  );
}
