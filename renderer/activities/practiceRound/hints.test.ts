import { expect, test } from 'vitest';
import { AXIS_OF, DIRECTIONS, stepOf } from '../../../engine/cloth/move.ts';
import { wayToShow } from '../../../engine/puzzle/hints.ts';
import { allCards } from '../../../engine/puzzle/orders.ts';
import { directionalMove } from '../../input/buttons.ts';
import { foldsOn } from '../../input/device.ts';
import { dragged, gripAt, readGrip } from '../../input/gesture.ts';
import { straightDown } from '../../table/layout/camera.ts';
import { FLAT_POSE, poseAfter, transitionOf } from '../../table/motion/transition.ts';
import { hintDrawingOf } from './hints.ts';

test.each(['mouse', 'touch'])(
  'by %s, doing as the drawing does makes each fold of every order',
  (kind) => {
    for (const card of allCards()) {
      let pose = FLAT_POSE;
      for (const move of wayToShow(card, [], foldsOn(kind))) {
        const { stroke, isUnder, crease } = hintDrawingOf(pose, move);
        const { step, slide } = readGrip(
          dragged(gripAt(pose, straightDown(stroke.from), !isUnder), straightDown(stroke.to)),
        );
        expect(step.move).toEqual(move);
        expect(isUnder && kind === 'touch').toBe(false);
        const axis = AXIS_OF[move.toward];
        for (const end of crease)
          expect(Math.abs(end[axis] - pose.place[axis] - move.line)).toBeLessThan(0.25);
        pose = poseAfter(transitionOf(step, pose.place, slide));
      }
    }
  },
);

test('keys and pads are shown only folds that they have, and still every order at par', () => {
  for (const card of allCards()) {
    const way = wayToShow(card, [], foldsOn('pad'));
    expect(way).toHaveLength(card.par);
    let { cloth } = FLAT_POSE;
    for (const move of way) {
      const onButtons = ['over', 'under', 'half'].flatMap((kind) =>
        DIRECTIONS.map((toward) => directionalMove(cloth, kind, toward)),
      );
      expect(onButtons).toContainEqual(move);
      cloth = stepOf(cloth, move).after;
    }
  }
});
