import { describe, expect, test } from 'vitest';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { stepOf } from '../../../engine/cloth/move.ts';
import { parseCloth, parseMove } from '../../../engine/cloth/notation.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { Animator } from './animator.ts';
import { HIGHEST_STIR } from './motionState.ts';
import { transitionOf } from './transition.ts';

const swingFor = (move, before = '') =>
  transitionOf(stepOf(parseCloth(before), parseMove(move)), ORIGIN);
const first = transitionOf(stepOf(FLAT, parseMove('E1+')), ORIGIN);
const second = transitionOf(stepOf(first.step.after, parseMove('S1-')), first.to);

function restingCloth(animator) {
  animator.advance(2000);
  expect(animator.isMoving).toBe(false);
  expect(animator.state.angle).toBe(0);
  return animator.state.transition.step.before;
}

function holding(angle, transition = first, tell = undefined) {
  const animator = new Animator(tell);
  animator.hold(transition, { angle: angle, grip: 0.5 });
  animator.advance(2000);
  return animator;
}

/** One for each millisecond until the cloth is still. */
function figuresOf(animator) {
  const states = [];
  for (; animator.isMoving; animator.advance(1)) states.push(animator.state);
  return states;
}

const landingOf = (states) => states.findIndex(({ angle }) => angle === 0);

test('a cloth that nobody touches needs no frames', () => {
  expect(new Animator().isMoving).toBe(false);
});

describe('a flap in the hand', () => {
  test('comes to the hand’s angle, and needs no frames while the hand is still', () => {
    const animator = holding(1);
    expect(animator.state).toMatchObject({ transition: first, angle: 1, grip: 0.5 });
    expect([animator.held, animator.isMoving]).toEqual([{ transition: first, angle: 1 }, false]);
  });

  test('curls at every angle, and trails away from the hand', () => {
    for (const { bend, sag } of [0.7, Math.PI / 2, 2.4].map((angle) => holding(angle).state)) {
      expect(bend).toBeGreaterThan(0.7);
      expect(sag).toBeGreaterThan(0.15);
    }
  });

  test.each([
    [2.2, 1],
    [0.9, -1],
  ])('follows late when it is carried to %d', (angle, way) => {
    const animator = holding(Math.PI / 2);
    const { sag } = animator.state;
    animator.hold(first, { angle, grip: 0.5 });
    animator.advance(50);
    expect(way * (animator.state.sag - sag)).toBeGreaterThan(0.05);
  });

  test('falls back when it is let go', () => {
    const animator = holding(2);
    animator.dropFlap();
    expect(restingCloth(animator)).toBe(FLAT);
  });
});

describe('a flap that is released', () => {
  const released = (flick, tell = undefined) => {
    const animator = holding(1.4, first, tell);
    animator.play(transitionOf(stepOf(FLAT, parseMove('E1+')), ORIGIN), flick);
    return animator;
  };

  test('goes on from where the hand left it', () => {
    const animator = released(0);
    animator.advance(16);
    expect(animator.state.angle).toBeGreaterThan(1.4);
    expect(animator.state.angle).toBeLessThan(1.6);
    expect(restingCloth(animator)).toEqual(first.step.after);
  });

  test('lands the sooner and the harder, the faster the flick', () => {
    const forces = [];
    const hear = ({ type, force }) => type === 'land' && forces.push(force);
    const [laid, flicked, thrown] = [0, 12, 30].map((flick) =>
      landingOf(figuresOf(released(flick, hear))),
    );
    expect(flicked).toBeLessThan(0.8 * laid);
    expect(thrown).toBeLessThan(0.6 * flicked);
    expect(forces).toHaveLength(3);
    expect(forces[0] < forces[1] && forces[1] < forces[2]).toBe(true);
  });

  test('floats down the last of the way, less so if it is thick, and blows up the cloth ahead', () => {
    const [thin, thick] = [first, swingFor('E1+', 'S2+ S1+ E2+')].map((transition) => {
      const animator = new Animator();
      animator.play(transition);
      return figuresOf(animator);
    });
    const msWithin = (states, from, to) =>
      states.filter(({ angle }) => angle > from && angle < to).length;
    expect(msWithin(thin, 2.64, Math.PI)).toBeGreaterThan(3 * msWithin(thin, 1.3, 1.8));
    expect(msWithin(thick, 2.64, Math.PI)).toBeLessThan(0.7 * msWithin(thin, 2.64, Math.PI));
    expect(thin.at(-1).stirs.map(({ x }) => x)).toEqual([2.5, 2.5, 2.5, 2.5]);
  });
});

test('lifting and landing are reported once each, with the thickness of the flap', () => {
  const heard = [];
  const animator = new Animator(({ type, layers }) => heard.push([type, layers]));
  animator.play(swingFor('E1+', 'S2+ S1+ E2+'));
  animator.advance(2000);
  expect(heard).toEqual([
    ['lift', 8],
    ['land', 8],
  ]);
});

test('when the next move arrives, the last lands within 60 ms', () => {
  const animator = new Animator();
  animator.play(first);
  animator.hold(second, { angle: 1, grip: 0 });
  expect(animator.held.transition).toBe(second);
  animator.advance(20);
  expect(animator.state.transition).toBe(first);
  animator.advance(40);
  expect(animator.state.transition).toBe(second);
});

test('an undo turns a flap round in mid-air, or plays a landed one backwards', () => {
  for (const flownMs of [60, 2000]) {
    const animator = new Animator();
    animator.play(first);
    animator.advance(flownMs);
    const angle = flownMs === 60 ? animator.state.angle : Math.PI;
    animator.rewind(first);
    expect(animator.state).toMatchObject({ transition: first, angle });
    expect(restingCloth(animator)).toBe(FLAT);
  }
});

test('a cloth that will not give is tugged and bunched, and springs back past its place', () => {
  const heard = [];
  const animator = new Animator(({ type }) => heard.push(type));
  animator.pull({ x: 3, y: 1 }, { x: 0.1, y: 0 }, 1);
  animator.advance(2000);
  expect(animator.tug).toEqual({ x: 0.1, y: 0 });
  expect(animator.state.stirs).toEqual([{ x: 3.5, y: 1.5, height: HIGHEST_STIR }]);

  animator.stopPulling();
  animator.advance(110);
  expect(animator.tug.x).toBeLessThan(-0.02);
  animator.advance(2000);
  expect([animator.tug, animator.state.stirs, heard]).toEqual([ORIGIN, [], ['snapBack']]);
});

test('a tile under a cursor rises, and lies down again by itself', () => {
  const animator = new Animator();
  animator.stir({ x: 2, y: 0 });
  const heights = figuresOf(animator).map(({ stirs: [stir] }) => stir.height);
  expect(Math.max(...heights)).toBeGreaterThan(0.8 * HIGHEST_STIR);
  expect(heights.length).toBeLessThan(500);
  expect(animator.state.stirs).toEqual([]);
});

test('with reduced motion a flap still turns, but no gust, cursor or ripple raises it', () => {
  const motionOf = (isMotionReduced) => {
    const animator = Object.assign(new Animator(), { isMotionReduced });
    animator.play(first);
    const fold = figuresOf(animator);
    animator.rewind(first);
    animator.stir(ORIGIN);
    const opening = figuresOf(animator);
    return {
      turns: fold.some(({ angle }) => angle > 1 && angle < 2),
      gusts: fold.some(({ stirs }) => stirs.length > 0),
      stirs: opening.some(({ stirs }) => stirs.length > 0),
      ripples: opening.some(({ ripple }) => ripple > 0),
    };
  };
  expect(motionOf(false)).toEqual({ turns: true, gusts: true, stirs: true, ripples: true });
  expect(motionOf(true)).toEqual({ turns: true, gusts: false, stirs: false, ripples: false });
});
