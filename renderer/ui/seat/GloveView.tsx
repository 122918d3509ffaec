import type { ReactNode } from 'react';
import { type StoreApi, useStore } from 'zustand';
import picture from '../../../assets/icons/glove.svg';
import { type MatFrame, toPixels } from '../../layout/mat.ts';
import type { Glove } from '../../store/glovedHand.ts';
import css from './GloveView.module.css';

/** The hand that shows how to fold. */
export function GloveView(props: { glove: StoreApi<Glove>; frame: MatFrame }): ReactNode {
  const { at, isDown } = useStore(props.glove);
  const { x, y } = toPixels(props.frame, at);
  return (
    <div
      className={css.glove}
      style={{ translate: `${x}px ${y}px`, fontSize: props.frame.tile }}
      data-glove={isDown ? 'down' : 'up'}
    >
      <img src={picture} alt="" />
    </div>
  );
}
