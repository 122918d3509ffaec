import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import picture from '../../../assets/icons/glove.svg';
import type { Store } from '../../platform/store.ts';
import type { Glove } from '../../seats/demoHand.ts';
import { type MatFrame, toPixels } from '../../table/layout/mat.ts';
import css from './GloveView.module.css';

/** The hand that shows how to fold. */
export function GloveView(props: { glove: Store<Glove>; frame: MatFrame }): ReactNode {
  const { at, isDown, isUnder } = useStore(props.glove);
  const { x, y } = toPixels(props.frame, at);
  return (
    <div
      className={css.glove}
      style={{ translate: `${x}px ${y}px`, fontSize: props.frame.tile }}
      data-glove={isDown ? 'down' : 'up'}
    >
      <img src={picture} alt="" />
      {isUnder && <RightButtonTag />}
    </div>
  );
}

/** It hangs from a glove whose fold takes the other button. */
export function RightButtonTag(): ReactNode {
  const { t } = useTranslation();
  return <span className={css.tag}>{t('hint.rightButton')}</span>;
}
