import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { DemoHand } from '../../seats/demoHand.ts';
import type { MatFrame } from '../../table/layout/mat.ts';
import { MAT_MIDDLE, toPixels } from '../../table/layout/mat.ts';
import { Glove } from '../../table/scene/props/Glove.tsx';
import css from './GloveView.module.css';
import { InScene } from './InScene.tsx';

interface GloveViewProps {
  readonly hand: DemoHand;
  readonly frame: MatFrame;
  readonly hem: number;
}

/** A hand that can be seen folding. */
export function GloveView({ hand, frame, hem }: GloveViewProps): ReactNode {
  const { glove, controller } = hand;
  const tagged = useStore(glove, ({ at, isUnder }) => (isUnder ? at : null));
  const { x, y } = toPixels(frame, tagged ?? MAT_MIDDLE);
  return (
    <div data-glove className={css.glove} style={{ translate: `${x}px ${y}px` }}>
      {tagged && <RightButtonTag />}
      <InScene>
        <Glove glove={glove} animation={controller.animation} frame={frame} hem={hem} />
      </InScene>
    </div>
  );
}

/** It hangs from a glove whose fold takes the other button. */
export function RightButtonTag(): ReactNode {
  const { t } = useTranslation();
  return <span className={css.tag}>{t('hint.rightButton')}</span>;
}
