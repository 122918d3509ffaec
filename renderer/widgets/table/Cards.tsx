import type { ReactNode } from 'react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pile, PileName } from '../../../engine/match/match.ts';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import type { Timekeeper } from '../../platform/clock.ts';
import { Deck } from '../../table/scene/props/Deck.tsx';
import type { CardFace } from '../../table/scene/props/StandingCard.tsx';
import { StandingCard } from '../../table/scene/props/StandingCard.tsx';
import { DishList, useDishesInWords } from '../DishPicture.tsx';
import materials from '../materials.module.css';
import { useSaying } from '../speech.tsx';
import { useBeatsUntil } from '../useCountdown.ts';
import css from './Cards.module.css';
import { InScene, useBoardSpot } from './InScene.tsx';

// The cards themselves are things in the scene. These elements keep their room, and bear their words.

interface OrderCardProps {
  readonly card: Card;
  /** Where it was drawn. A mixed pile's back does not tell the card's deck. */
  readonly pile: PileName;
  readonly menu: Menu;
  /** When a cloth is found to show its dishes, on the app's clock. */
  readonly answersAt?: readonly number[];
}

export function OrderCard({ card, pile, menu, answersAt = [] }: OrderCardProps): ReactNode {
  const { t } = useTranslation();
  const dishes = useDishesInWords()(card.order, menu);
  useSaying(t('access.said.order', { dishes, par: card.par }));
  return (
    <CardPlace
      pile={pile}
      face={{ card, menu, answersAt }}
      caption={
        <>
          <span>{t(`board.piles.${card.deck}`)}</span>
          <span>{t('board.par', { par: card.par })}</span>
        </>
      }
    >
      <DishList tiles={card.order} menu={menu} className={materials.unseen} />
    </CardPlace>
  );
}

interface CountProps {
  readonly timekeeper: Timekeeper;
  readonly revealAt: number;
}

interface CountingCardProps extends CountProps {
  readonly pile: PileName;
  /** How many piles past the middle its own lay, if it has just been drawn. */
  readonly drawnFrom?: number;
}

/** A face-down card, counting "1, 2, 3!" until it turns. */
export function CountingCard({ pile, drawnFrom, ...count }: CountingCardProps): ReactNode {
  const { t } = useTranslation();
  return (
    <CardPlace pile={pile} face={null} drawnFrom={drawnFrom} caption={t(`board.piles.${pile}`)}>
      <Count {...count} />
    </CardPlace>
  );
}

function Count({ timekeeper, revealAt }: CountProps): ReactNode {
  const { t } = useTranslation();
  const counts = t('board.count', { returnObjects: true });
  const beatsLeft = useBeatsUntil(timekeeper, revealAt, COUNTDOWN_MS / counts.length);
  const count = counts.at(-Math.max(1, beatsLeft));
  if (timekeeper.isPaused) return null;
  return (
    <span className={css.plate}>
      <strong key={count} className={css.count}>
        {count}
      </strong>
    </span>
  );
}

interface CardPlaceProps {
  readonly pile: PileName;
  readonly face: CardFace | null;
  readonly drawnFrom?: number;
  /** It is written on the stand. */
  readonly caption: ReactNode;
  readonly children: ReactNode;
}

function CardPlace({ caption, children, ...card }: CardPlaceProps): ReactNode {
  const { t } = useTranslation();
  const [whole, stand] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const [spot, standSpot] = [useBoardSpot(whole), useBoardSpot(stand)];
  return (
    <figure
      ref={whole}
      aria-label={card.face ? t('board.order') : undefined}
      className={css.card}
      data-deck={card.pile}
    >
      {children}
      <figcaption ref={stand}>{caption}</figcaption>
      <InScene>
        {spot && standSpot && (
          <StandingCard {...card} spot={spot} standHeight={standSpot.size.height} />
        )}
      </InScene>
    </figure>
  );
}

interface PilePlaceProps {
  readonly pile: Pile;
  readonly isClosed?: boolean;
  readonly isLeaving?: boolean;
  readonly children?: ReactNode;
}

/** An item of a list of piles. */
export function PilePlace({
  pile,
  isClosed = false,
  isLeaving = false,
  children,
}: PilePlaceProps): ReactNode {
  const element = useRef<HTMLLIElement>(null);
  const spot = useBoardSpot(element);
  return (
    <li ref={element}>
      {children}
      <InScene>
        {spot && (
          <Deck
            spot={spot}
            pile={pile.name}
            cards={pile.cards.length}
            isClosed={isClosed}
            isLeaving={isLeaving}
          />
        )}
      </InScene>
    </li>
  );
}
