import type { ReactNode } from 'react';
import { useRef } from 'react';
import { type BufferGeometry, CylinderGeometry, type Mesh } from 'three';
import type { BoardSpot } from '../../layout/boardSpot.ts';
import { levelSizeOf } from '../../layout/boardSpot.ts';
import { once } from '../once.ts';
import type { Since } from '../Placed.tsx';
import { Placed, useChangedAt } from '../Placed.tsx';
import { useOwned } from '../sceneView.ts';
import { Prop } from './Prop.tsx';
import { joined, painted, propOf, roundCaster, SHINES } from './paint.ts';
import { CHINA, GOLD, plate } from './tableware.ts';

const COIN = { radius: 0.22, thickness: 0.075 };
/** Where the stacks stand, on a saucer of radius 1. The far ones come first. */
const STACKS = [
  [0, -0.3],
  [-0.42, -0.05],
  [0.42, -0.05],
  [-0.2, 0.34],
  [0.24, 0.36],
];
const MOST_COINS = 45;
const DROP_SECONDS = 0.3;

function coin(): BufferGeometry {
  return painted(
    new CylinderGeometry(COIN.radius, COIN.radius, 0.8 * COIN.thickness, 14).rotateX(Math.PI / 2),
    GOLD,
    SHINES.glaze,
    0.015,
  );
}

function placeOf(index: number): [number, number, number] {
  const [x, y] = STACKS[index % STACKS.length];
  return [
    x + 0.03 * Math.sin(7 * index),
    y + 0.03 * Math.cos(11 * index),
    0.11 + COIN.thickness * Math.floor(index / STACKS.length),
  ];
}

const looseCoin = once(() => propOf(coin()));

/** A saucer on which the tips pile up, ever more slowly. Each tip drops a coin on it. */
export function Tips({ spot, tips }: { spot: BoardSpot; tips: number }): ReactNode {
  const coins = Math.min(MOST_COINS, Math.round(Math.sqrt(tips) * 0.7));
  const shape = useOwned(() => {
    const settled = Array.from({ length: Math.max(0, coins - 1) }, (_, index) =>
      coin().translate(...placeOf(index)),
    );
    return propOf(joined(plate(CHINA, GOLD), ...settled), roundCaster(0.95).translate(0, 0, 0.2));
  }, [coins]);
  const tippedAt = useChangedAt(tips);
  const last = useRef<Mesh>(null);
  const { width, height } = levelSizeOf(spot, 0.2);

  const move = (since: Since): boolean => {
    const fallen = Math.min(1, since(tippedAt) / DROP_SECONDS);
    const [x, y, z] = placeOf(Math.max(0, coins - 1));
    last.current?.position.set(x, y, z + 1.6 * (1 - fallen ** 2));
    last.current?.rotation.set(2 * Math.PI * fallen, 0, 0);
    return fallen < 1;
  };

  return (
    <Placed camera={spot.camera} move={move}>
      <group scale={Math.min(width, height) / 2}>
        <Prop shape={shape} />
        <Prop ref={last} shape={looseCoin()} visible={coins > 0} />
      </group>
    </Placed>
  );
}
