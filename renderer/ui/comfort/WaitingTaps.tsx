import { ArrowBigUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DIRECTIONS } from '../../../engine/cloth/move.ts';
import type { Tap } from '../../input/buttons.ts';
import { directionalMove } from '../../input/directional.ts';
import { type MatFrame, middleOf } from '../../layout/mat.ts';
import { useSpread } from '../../store/spread.ts';
import { useTaps } from '../../store/taps.ts';
import { useCloth } from './useCloth.ts';
import { useSaying } from './useSaying.ts';
import css from './WaitingTaps.module.css';

/** After a tap on a fold key: which fold it will be, and an arrow for each way that it can go. */
export function WaitingTaps(): ReactNode {
  const mats = useSpread((spread) => spread.mats);
  return useTaps(({ taps }) => taps).map((tap) => {
    const mat = mats.find(({ cloth }) => cloth?.hands === tap.hands);
    return mat && <WhileWaiting key={tap.device} tap={tap} frame={mat.frame} />;
  });
}

interface TapProps {
  readonly tap: Tap;
  readonly frame: MatFrame;
}

function WhileWaiting({ tap, frame }: TapProps): ReactNode {
  const isWaiting = useCloth(tap.hands.mat) === tap.cloth && tap.hands.mayFold();
  return isWaiting && <Compass tap={tap} frame={frame} />;
}

function Compass({ tap: { kind, cloth }, frame }: TapProps): ReactNode {
  const { t } = useTranslation();
  const [name] = t(`access.help.${kind}`, { returnObjects: true });
  useSaying(name);
  const { x, y } = middleOf(frame);
  const style = { left: x, top: y, fontSize: frame.tile, rotate: `${90 * frame.facing.turns}deg` };

  return (
    <div className={css.compass} style={style} data-waiting-tap aria-hidden>
      {DIRECTIONS.filter((toward) => directionalMove(cloth, kind, toward)).map((toward) => (
        <ArrowBigUp key={toward} data-toward={toward} />
      ))}
      <p>{name}</p>
    </div>
  );
}
