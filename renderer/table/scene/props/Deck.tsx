import type { ReactNode } from 'react';
import { useRef } from 'react';
import type { Group } from 'three';
import type { PileName } from '../../../../engine/match/match.ts';
import { DECK_COLOURS } from '../../../art/pictures.ts';
import type { BoardSpot } from '../../layout/boardSpot.ts';
import { levelSizeOf } from '../../layout/boardSpot.ts';
import { clamp, mix } from '../../layout/geometry.ts';
import { eased, sprung } from '../../motion/easing.ts';
import type { Since } from '../Placed.tsx';
import { Placed, useMountedAt } from '../Placed.tsx';
import { useOwned } from '../sceneView.ts';
import { CARD_CORNER, CardBack } from './CardBack.tsx';
import { Prop } from './Prop.tsx';
import { caster, joined, propOf, SHINES } from './paint.ts';
import { inset, outlinedSlab } from './shapes.ts';

const CLOSED = '#8d7a68';

interface DeckProps {
  readonly spot: BoardSpot;
  readonly pile: PileName;
  readonly cards: number;
  readonly isClosed: boolean;
  /** It is cleared away as soon as it has been put there. */
  readonly isLeaving: boolean;
}

const LEAVES = { most: 6, cardsEach: 4, thickness: 0.075 };
const LEAVING_SECONDS = 0.22;

/** A pile of cards, face down, which gets thinner as it is dealt. */
export function Deck({ spot, pile, cards, isClosed, isLeaving }: DeckProps): ReactNode {
  const size = levelSizeOf(spot, LEAVES.most * LEAVES.thickness);
  const leaves = clamp(Math.ceil(cards / LEAVES.cardsEach), 1, LEAVES.most);
  const colour = isClosed ? CLOSED : DECK_COLOURS[pile];
  const top = leaves * LEAVES.thickness;
  const shape = useOwned(() => {
    const stack = Array.from({ length: leaves }, (_, leaf) => {
      const fromTop = leaves - 1 - leaf;
      return outlinedSlab(
        size,
        0.7 * LEAVES.thickness,
        CARD_CORNER,
        fromTop === 0 ? colour : '#f7ead0',
        SHINES.paper,
      )
        .rotateZ((0.07 * Math.sin(2.4 * fromTop)) / size.width)
        .translate(0, 0, (leaf + 0.3) * LEAVES.thickness);
    });
    return propOf(joined(...stack), caster(inset(size, 0.05), 0.22).translate(0, 0, top));
  }, [size.width, size.height, leaves, colour]);
  const deck = useRef<Group>(null);
  const mountedAt = useMountedAt();

  const move = (since: Since): boolean => {
    const seconds = since(mountedAt);
    const scale = isLeaving ? 1 - eased(seconds, 0, LEAVING_SECONDS) : mix(0.7, 1, sprung(seconds));
    deck.current?.scale.setScalar(scale);
    return scale !== (isLeaving ? 0 : 1);
  };

  return (
    <Placed camera={spot.camera} move={move}>
      <group ref={deck}>
        <Prop shape={shape} />
        <group position-z={top}>
          <CardBack size={size} colour={colour} camera={spot.camera} />
        </group>
      </group>
    </Placed>
  );
}
