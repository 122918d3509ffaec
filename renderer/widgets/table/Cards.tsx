import type { CSSProperties, ReactNode } from 'react';
import { use, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pile, PileName } from '../../../engine/match/match.ts';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import { inCardOrder } from '../../art/dishes.ts';
import { DECK_COLOURS } from '../../art/pictures.ts';
import type { Timekeeper } from '../../platform/clock.ts';
import type { BoardSpot } from '../../table/layout/boardSpot.ts';
import type { CardLayout } from '../../table/layout/card.ts';
import { dishesOnCard, layOutCard, seenOnCard } from '../../table/layout/card.ts';
import { Deck } from '../../table/scene/props/Deck.tsx';
import type { CardFace } from '../../table/scene/props/StandingCard.tsx';
import { StandingCard } from '../../table/scene/props/StandingCard.tsx';
import { DishList, OwnMenuContext, useDishesInWords, useDishName } from '../DishPicture.tsx';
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
  // Strangers do not know a café's own dishes by sight.
  const areNamed = use(OwnMenuContext) !== null;
  useSaying(t('access.said.order', { dishes, par: card.par }));
  return (
    <CardPlace
      colours={{ back: DECK_COLOURS[pile], face: DECK_COLOURS[card.deck] }}
      label={t('board.order')}
      face={{ card, menu, answersAt, areNamed }}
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
  /** The pile's name, unless this is given. */
  readonly caption?: string;
  /** How many piles past the middle its own lay, if it has just been drawn. */
  readonly drawnFrom?: number;
}

/** A face-down card, counting "1, 2, 3!" until it turns. */
export function CountingCard({ pile, drawnFrom, caption, ...count }: CountingCardProps): ReactNode {
  const { t } = useTranslation();
  return (
    <CardPlace
      colours={{ back: DECK_COLOURS[pile], face: DECK_COLOURS[pile] }}
      face={null}
      drawnFrom={drawnFrom}
      caption={caption ?? t(`board.piles.${pile}`)}
    >
      <Count {...count} />
    </CardPlace>
  );
}

export function Count({ timekeeper, revealAt }: CountProps): ReactNode {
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
  readonly colours: { readonly back: string; readonly face: string };
  readonly label?: string;
  readonly face: CardFace | null;
  readonly drawnFrom?: number;
  /** It is written on the stand. */
  readonly caption: ReactNode;
  readonly children: ReactNode;
}

/** The room for a card and its stand. */
export function CardPlace({ caption, label, children, ...card }: CardPlaceProps): ReactNode {
  const [whole, stand] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const [spot, standSpot] = [useBoardSpot(whole), useBoardSpot(stand)];
  const layout =
    spot &&
    standSpot &&
    layOutCard(spot, (standSpot.size.height * standSpot.camera.tile) / spot.camera.tile);
  return (
    <figure
      ref={whole}
      aria-label={label}
      className={css.card}
      style={{ '--deck': card.colours.back } as CSSProperties}
    >
      {children}
      {spot && layout && card.face?.areNamed && (
        <DishNames face={card.face} layout={layout} spot={spot} />
      )}
      <figcaption ref={stand}>{caption}</figcaption>
      <InScene>{layout && <StandingCard {...card} layout={layout} />}</InScene>
    </figure>
  );
}

function DishNames({
  face: { card, menu },
  layout,
  spot,
}: {
  face: CardFace;
  layout: CardLayout;
  spot: BoardSpot;
}): ReactNode {
  const dishName = useDishName();
  const tiles = inCardOrder(card.order, menu);
  const { side, middles } = dishesOnCard(layout, tiles.length, true);
  const { anchor, tile } = spot.camera;
  const percentOf = (tiles: number, whole: number): string => `${(100 * tiles) / whole}%`;

  return tiles.map((dish, index) => {
    const { x, y } = seenOnCard(layout, { x: middles[index].x, y: middles[index].y + 0.6 * side });
    const style = {
      left: percentOf((x - anchor.x) / tile + spot.size.width / 2, spot.size.width),
      top: percentOf((y - anchor.y) / tile + spot.size.height / 2, spot.size.height),
      width: percentOf(1.25 * side, spot.size.width),
    };
    return (
      <span key={dish} className={css.dishName} style={style} dir="auto" aria-hidden>
        {dishName(menu[dish])}
      </span>
    );
  });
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
