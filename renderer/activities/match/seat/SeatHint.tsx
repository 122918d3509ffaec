import type { ReactNode } from 'react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { hintFor } from '../../../../engine/puzzle/hints.ts';
import type { Card } from '../../../../engine/puzzle/orders.ts';
import { useDevices } from '../../../app/context.ts';
import { foldsOn, kindOf } from '../../../input/device.ts';
import type { MatFrame } from '../../../table/layout/mat.ts';
import { useSaying } from '../../../widgets/speech.tsx';
import { placedAt } from '../../../widgets/styles.ts';
import css from '../../../widgets/table/MatOverlay.module.css';
import { HintOverlay } from '../../practiceRound/HintOverlay.tsx';
import { hintDrawingOf, hintWords, useWording } from '../../practiceRound/hints.ts';
import type { SeatProps } from '../matchTable.ts';

/** The next step toward a seat's order, in the terms of its device. */
export function SeatHint({
  table,
  seat,
  card,
  frame,
}: SeatProps & { card: Card; frame: MatFrame }): ReactNode {
  const { hand: hands, animation } = table.cloths[seat];
  const { device } = table.participants[seat].controller;
  const kind = useDevices(({ lastUsed }) => (device ? kindOf(device) : lastUsed));
  const hand = useStore(hands);
  const hint = useMemo(() => hintFor(hand, card, foldsOn(kind)), [hand, card, kind]);
  const { menu } = table.match;
  const words = hintWords(useWording(kind, menu), hint, animation.pose);
  useSaying(words);

  return (
    <>
      {hint.type === 'fold' && (
        <HintOverlay
          key={hand.history.length}
          drawing={hintDrawingOf(animation.pose, hint.move)}
          showsGesture
          hasGlove={false}
          menu={menu}
          frame={frame}
          animation={animation}
        />
      )}
      <div className={css.mat} style={placedAt(frame.rect)}>
        <p role="note" className={css.tip}>
          {words}
        </p>
      </div>
    </>
  );
}
