import { ArrowLeft, Expand, FlipHorizontal2, type LucideIcon, Undo2 } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { HandAction } from '../../../engine/cloth/hand.ts';
import { turnOver } from '../../../engine/cloth/move.ts';
import { layOutFree } from '../../layout/free.ts';
import type { Rect } from '../../layout/geometry.ts';
import { freeFoldHands, guide } from '../../store/free/hands.ts';
import { showMenu } from '../../store/game.ts';
import { useViewport } from '../../store/viewport.ts';
import { GloveView } from '../seat/GloveView.tsx';
import { boardStyle } from '../styles.ts';
import { Button } from '../widgets/Button.tsx';
import css from './FreeScreen.module.css';
import { Picker } from './Picker.tsx';
import { Slate } from './Slate.tsx';

/** A cloth with no order, its layers drawn apart, and a picker of dishes. */
export function FreeScreen(): ReactNode {
  const { t } = useTranslation();
  const { board, seats, slate } = layOutFree(useViewport());
  const [{ shape, header, mat, controls }] = seats;
  const showing = useStore(guide.showing);
  const folds = useStore(
    freeFoldHands.hand,
    ({ history }) => history.filter(({ step }) => step.closes).length,
  );
  useEffect(() => () => guide.stop(), []);
  const scaledTo = (rect: Rect): CSSProperties => boardStyle({ ...board, rect });

  return (
    <>
      <header className={css.header} style={scaledTo(header)}>
        <Button tone="quiet" icon={ArrowLeft} onPress={() => showMenu('practice')}>
          {t('menu.back')}
        </Button>
        <div className={css.title}>
          <h1>{t('free.heading')}</h1>
          <p>{t('seat.folds', { count: folds })}</p>
        </div>
      </header>
      <div className={css.tools} data-shape={shape} style={scaledTo(controls)}>
        <Tools />
      </div>
      <Slate style={scaledTo(slate)} />
      <Picker style={scaledTo(board.rect)} />
      {showing && <GloveView glove={showing.hand.glove} frame={mat} />}
    </>
  );
}

function Tools(): ReactNode {
  const { t } = useTranslation();
  const { cloth, history } = useStore(freeFoldHands.hand);
  const tool = (icon: LucideIcon, label: string, action: HandAction): ReactNode => (
    <Button
      icon={icon}
      isDisabled={action.type !== 'move' && history.length === 0}
      onPress={({ at }) => freeFoldHands.act(action, at)}
    >
      {label}
    </Button>
  );
  return (
    <>
      {tool(Undo2, t('seat.undo'), { type: 'undo' })}
      {tool(Expand, t('seat.flatten'), { type: 'flatten' })}
      {tool(FlipHorizontal2, t('seat.turnOver'), { type: 'move', move: turnOver(cloth) })}
    </>
  );
}
