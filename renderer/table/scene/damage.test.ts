import { expect, test } from 'vitest';
import { Damage } from './damage.ts';

const thingAt = (x, isStill = false) => ({ rect: { x, y: 0, width: 10, height: 10 }, isStill });

test('only the things that have changed are drawn anew, and not those between them', () => {
  const [left, middle, right] = [0, 20, 40].map((x) => thingAt(x));
  const damage = new Damage();
  damage.add(left);
  damage.add(right);
  expect(damage.spreadOver([left, middle, right])).toEqual({
    rects: [left.rect, right.rect],
    things: [left, right],
  });
  expect(damage.still).toBeNull();
});

test('a thing that is touched is drawn whole, and so is what that touches', () => {
  const [moved, touched, next, apart] = [0, 8, 16, 40].map((x) => thingAt(x));
  const damage = new Damage();
  damage.add(moved);
  expect(damage.spreadOver([apart, next, touched, moved]).things).toEqual([touched, moved, next]);
});

test('a still thing that begins to move is taken out of the still picture where it stood', () => {
  const thing = thingAt(0, true);
  const damage = new Damage();
  damage.add(thing);
  damage.add(Object.assign(thing, thingAt(30)));
  expect(damage.still).toEqual(thingAt(0).rect);
  expect(damage.spreadOver([thing]).rects).toEqual([{ x: 0, y: 0, width: 40, height: 10 }]);
});
