import type { ReactNode, Ref } from 'react';
import { useRef } from 'react';
import { type BufferGeometry, CircleGeometry, type Group, PlaneGeometry } from 'three';
import type { Menu } from '../../../../engine/puzzle/decks.ts';
import type { Card } from '../../../../engine/puzzle/orders.ts';
import { inCardOrder } from '../../../art/dishes.ts';
import type { CardLayout } from '../../layout/card.ts';
import { dishesOnCard } from '../../layout/card.ts';
import type { Extent } from '../../layout/geometry.ts';
import { clamp, mix } from '../../layout/geometry.ts';
import { DISH_MS } from '../../motion/check.ts';
import { eased, hopped } from '../../motion/easing.ts';
import type { Since } from '../Placed.tsx';
import { Placed, useMountedAt } from '../Placed.tsx';
import { useDishImages, useOwned } from '../sceneView.ts';
import { CARD_CORNER, CardBack, INK_HEIGHT } from './CardBack.tsx';
import { Picture } from './Picture.tsx';
import { Prop } from './Prop.tsx';
import { caster, joined, painted, propOf, SHINES } from './paint.ts';
import { inset, outlinedSlab } from './shapes.ts';

const PAPER = '#fffdf7';
const THICKNESS = 0.06;

/** What a card shows once it has been turned. */
export interface CardFace {
  readonly card: Card;
  readonly menu: Menu;
  /** Room is left under each dish for its name. */
  readonly areNamed: boolean;
  /** The times at which its dishes answer to a cloth that shows them. */
  readonly answersAt: readonly number[];
}

interface StandingCardProps {
  readonly layout: CardLayout;
  /** Of its back, and of the border of its face. */
  readonly colours: { readonly back: string; readonly face: string };
  /** Null while it lies face down. */
  readonly face: CardFace | null;
  /** How many piles past the middle its own lay, if it has just been drawn. */
  readonly drawnFrom?: number;
}

/** In seconds. The face can be read after a third of the flip. */
const DEAL = 0.4;
const FLIP = 0.34;
const ANSWER = 0.3;

/** The order's card: drawn from its pile, laid face down, and flipped into a stand. */
export function StandingCard({ layout, colours, face, drawnFrom }: StandingCardProps): ReactNode {
  const { camera, size, lean, foot } = layout;
  const shape = useOwned(
    () => propOf(cardBody(size, colours.face, colours.back), caster(inset(size, 0.05), 0.25)),
    [size.width, size.height, colours.face, colours.back],
  );
  const stand = useOwned(
    () => standShape(layout.stand, lean),
    [layout.stand.width, layout.stand.height, lean],
  );
  const card = useRef<Group>(null);
  const dishes = useRef<Group>(null);
  const mountedAt = useMountedAt();

  const move = (since: Since): boolean => {
    const seconds = since(mountedAt);
    const dealt = drawnFrom === undefined ? 1 : eased(seconds, -DEAL / 2, DEAL);
    const flipped = face ? 1 - (1 - clamp(seconds / FLIP, 0, 1)) ** 2 : 0;
    const rattle = face ? 0.07 * hopped(seconds, FLIP, FLIP + 0.2) : 0;
    const angle = mix(Math.PI, lean, flipped) + rattle;
    const half = size.height / 2;
    const from = (drawnFrom ?? 0) * (1 - dealt);
    const isWide = size.width > 1.5 * size.height;
    card.current?.rotation.set(-angle, 0, (0.5 * hopped(dealt, 0, 1)) / size.width);
    card.current?.scale.set(isWide ? mix(0.48, 1, dealt) : 1, isWide ? 1 : mix(0.48, 1, dealt), 1);
    card.current?.position.set(
      isWide ? from * size.width : 0,
      mix(-1.12 * half, foot.y - half * Math.cos(lean), flipped) +
        (isWide ? 0 : from * size.height),
      mix(THICKNESS + 0.02, foot.z, flipped) + half * Math.sin(angle) + 0.9 * (1 - dealt ** 2),
    );

    const answersAt = face?.answersAt ?? [];
    dishes.current?.children.forEach((dish, index) => {
      const hops = answersAt.map((at) => hopped(since(at + index * DISH_MS), 0, ANSWER));
      dish.scale.setScalar(1 + 0.22 * Math.max(0, ...hops));
    });
    return seconds < FLIP + 0.2 || answersAt.some((at) => since(at) < 2 * ANSWER);
  };

  return (
    <Placed camera={camera} move={move}>
      <Prop shape={stand} position={[0, foot.y, foot.z]} />
      <group ref={card}>
        <Prop shape={shape} />
        <group rotation-x={Math.PI} position-z={-THICKNESS}>
          <CardBack size={size} colour={colours.back} camera={camera} />
        </group>
        {face && <Dishes ref={dishes} face={face} layout={layout} />}
      </group>
    </Placed>
  );
}

function Dishes({
  ref,
  face,
  layout,
}: {
  ref: Ref<Group>;
  face: CardFace;
  layout: CardLayout;
}): ReactNode {
  const images = useDishImages(face.menu);
  const tiles = inCardOrder(face.card.order, face.menu);
  const { side, middles } = dishesOnCard(layout, tiles.length, face.areNamed);
  return (
    <group ref={ref} position-z={2 * INK_HEIGHT}>
      {tiles.map((dish, index) => (
        <Picture
          key={dish}
          image={images[dish]}
          size={{ width: side, height: side }}
          side={side}
          pixels={side * layout.camera.tile}
          position={[middles[index].x, middles[index].y, 0]}
        />
      ))}
    </group>
  );
}

/** Its face is at the origin, and looks up. The paper on it has a scalloped edge, like a doily. */
function cardBody(size: Extent, faceColour: string, backColour: string): BufferGeometry {
  const paper = inset(size, 0.17);
  const scallopsAlong = (length: number): number[] => {
    const count = Math.round(length / 0.19);
    return Array.from({ length: count + 1 }, (_, index) => length * (index / count - 0.5));
  };
  const scallops = [-0.5, 0.5].flatMap((side) => [
    ...scallopsAlong(paper.width).map((x) => [x, side * paper.height]),
    ...scallopsAlong(paper.height).map((y) => [side * paper.width, y]),
  ]);
  const pieces = [
    new PlaneGeometry(paper.width, paper.height),
    ...scallops.map(([x, y]) => new CircleGeometry(0.09, 10).translate(x, y, 0)),
  ];
  return joined(
    outlinedSlab(size, THICKNESS / 2, CARD_CORNER, faceColour, SHINES.paper).translate(
      0,
      0,
      -THICKNESS / 2,
    ),
    outlinedSlab(size, THICKNESS / 2, CARD_CORNER, backColour, SHINES.paper).translate(
      0,
      0,
      -THICKNESS,
    ),
    painted(joined(...pieces).translate(0, 0, INK_HEIGHT), PAPER, SHINES.ink, 0),
  );
}

/**
 * A walnut ledge, whose front leans as the card does and bears its caption. The origin is the
 * card's foot.
 */
function standShape(size: Extent, lean: number): BufferGeometry {
  const { width, height } = size;
  const front = outlinedSlab(size, 0.34, 0.1, '#74431f', SHINES.paper / 2)
    .translate(0, 0.25 * height, -0.16)
    .rotateX(-lean);
  return propOf(front, caster({ width, height: height / 2 }, 0.2).translate(0, 0.2 * height, 0));
}
