import { expect, test } from 'vitest';
import { FLAT } from '../../engine/cloth/cloth.ts';
import { stepOf } from '../../engine/cloth/move.ts';
import { parseMove } from '../../engine/cloth/notation.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { Animator } from './animator.ts';
import { MOST_BEND } from './shape.ts';
import { swingOf } from './swing.ts';

const first = swingOf(stepOf(FLAT, parseMove('E1+')), ORIGIN);
const second = swingOf(stepOf(first.step.after, parseMove('S1-')), first.to);

function restingCloth(animator) {
  animator.advance(2000);
  expect(animator.isMoving).toBe(false);
  expect(animator.figure.angle).toBe(0);
  return animator.figure.swing.step.before;
}

test('a cloth that nobody touches needs no frames', () => {
  expect(new Animator().isMoving).toBe(false);
});

test('a held flap comes to the hand’s angle, and needs no frames while the hand is still', () => {
  const animator = new Animator();
  animator.hold(first, 1);
  animator.advance(1000);
  expect(animator.figure).toEqual({ swing: first, angle: 1, bend: expect.closeTo(0) });
  expect([animator.isHeld, animator.isMoving]).toEqual([true, false]);
});

test('a flap that is let go falls back', () => {
  const animator = new Animator();
  animator.hold(first, 2);
  animator.advance(500);
  animator.letGo();
  expect(restingCloth(animator)).toBe(FLAT);
});

test('a fold goes on from where the hand left the flap', () => {
  const animator = new Animator();
  animator.hold(first, 2);
  animator.advance(500);
  animator.play(swingOf(stepOf(FLAT, parseMove('E1+')), ORIGIN));
  animator.advance(16);
  expect(animator.figure.angle).toBeGreaterThan(2);
  expect(restingCloth(animator)).toEqual(first.step.after);
});

test('when the next swing arrives, the last lands within 60 ms', () => {
  const animator = new Animator();
  animator.play(first);
  animator.hold(second, 1);
  animator.advance(20);
  expect(animator.figure.swing).toBe(first);
  animator.advance(40);
  expect(animator.figure.swing).toBe(second);
});

test('an undo turns a flap round in mid-air, or plays a landed one backwards', () => {
  for (const flownMs of [60, 2000]) {
    const animator = new Animator();
    animator.play(first);
    animator.advance(flownMs);
    const angle = flownMs === 60 ? animator.figure.angle : Math.PI;
    animator.rewind(first);
    expect(animator.figure).toMatchObject({ swing: first, angle });
    expect(restingCloth(animator)).toBe(FLAT);
  }
});

test('a landing bounces without leaving the half turn, and the flap trails within its bounds', () => {
  const animator = new Animator();
  animator.play(first);
  const figures = [];
  for (; animator.figure.swing === first; animator.advance(4)) figures.push(animator.figure);
  const angles = figures.map(({ angle }) => angle);
  const bends = figures.map(({ bend }) => bend);
  expect(angles.some((angle, index) => angle < angles[index - 1])).toBe(true);
  expect(Math.max(...angles)).toBeLessThanOrEqual(Math.PI);
  expect(Math.min(...bends)).toBeLessThan(-0.2);
  expect(Math.max(...bends.map(Math.abs))).toBeLessThanOrEqual(MOST_BEND);
});

test('motion is the same at any frame rate', () => {
  const figureAfter = (frames) => {
    const animator = new Animator();
    animator.play(first);
    for (let frame = 0; frame < frames; frame++) animator.advance(102 / frames);
    return animator.figure;
  };
  expect(figureAfter(3)).toEqual(figureAfter(15));
  expect(figureAfter(3).angle).toBeGreaterThan(1);
});

test('a cloth that will not give is tugged, and springs back', () => {
  const animator = new Animator();
  animator.pull({ x: 0.1, y: 0 });
  animator.advance(1000);
  expect(animator.tug).toEqual({ x: 0.1, y: 0 });
  animator.letGo();
  animator.advance(1000);
  expect(animator.tug).toEqual(ORIGIN);
});
