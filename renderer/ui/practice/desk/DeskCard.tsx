import type { ReactNode } from 'react';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import type { Card } from '../../../../engine/puzzle/orders.ts';
import { OrderCard } from '../../board/Cards.tsx';

/** It turns over afresh for each order. */
export function DeskCard({ card }: { card: Card }): ReactNode {
  return <OrderCard key={card.order} card={card} pile={card.deck} menu={HOUSE_MENU} />;
}
