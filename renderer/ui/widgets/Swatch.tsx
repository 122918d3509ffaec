import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/match/match.ts';
import { hemOf } from '../styles.ts';
import css from './Swatch.module.css';

/** A scrap of a seat's hem, to stand beside its name. */
export function Swatch({ seat }: { seat: Seat }): ReactNode {
  return <span className={css.swatch} style={hemOf(seat)} />;
}
