import type { Card } from '../../../engine/puzzle/orders.ts';
import type { Table } from '../../store/game.ts';

/** The face-up card. There is none before the reveal, and none during a pause. */
export function cardOnShow({ match: { phase }, isPaused }: Table): Card | null {
  const isFaceUp = phase.name === 'folding' || phase.name === 'check';
  return isFaceUp && !isPaused ? phase.round.card : null;
}
