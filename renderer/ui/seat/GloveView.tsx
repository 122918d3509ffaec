import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type StoreApi, useStore } from 'zustand';
import picture from '../../../assets/icons/glove.svg';
import { type MatFrame, toPixels } from '../../layout/mat.ts';
import type { Glove } from '../../store/glovedHand.ts';
import css from './GloveView.module.css';

/** The hand that shows how to fold. */
export function GloveView(props: { glove: StoreApi<Glove>; frame: MatFrame }): ReactNode {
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
