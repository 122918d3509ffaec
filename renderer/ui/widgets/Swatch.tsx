import type { ReactNode } from 'react';
import { hemOf } from '../styles.ts';
import css from './Swatch.module.css';

/** A scrap of a seat's hem, to stand beside its name. */
export function Swatch({ hem }: { hem: number }): ReactNode {
  return <span className={css.swatch} style={hemOf(hem)} />;
}
