import { extentOf } from '../../../../engine/cloth/cloth.ts';
import { isOnStartingSide, isTurnOver } from '../../../../engine/cloth/move.ts';
import { allCloths } from '../../../../engine/cloth/testing/allCloths.ts';
import { everyStep } from '../../../../engine/cloth/testing/everyStep.ts';
import { has, SIDE } from '../../../../engine/cloth/tiles.ts';
import { Dice, luckOf } from '../../../../engine/dice.ts';
import { ORIGIN } from '../../layout/geometry.ts';
import { memoized } from '../memoized.ts';
import { HIGHEST_STIR, MOST_BEND, MOST_LEAN, MOST_SAG } from '../motionState.ts';
import { transitionOf } from '../transition.ts';

const isOneStack = (cloth) => cloth.stacks.flat().length === 1;

/** A peel leaves behind some of the layers on its side of the line. */
const isPeel = ({ before, move, flap }) =>
  before.stacks.some((row, y) =>
    row.some(
      (stack, x) => isOnStartingSide({ x, y }, move) && stack.some((tile) => !has(flap, tile)),
    ),
  );

/** Random play seldom finds the rarer kinds of move, so each kind is drawn for by itself. */
export const KINDS_OF_STEP = {
  'folds of a cloth still large': (step) => step.closes && step.before.stacks.flat().length >= 6,
  folds: (step) => step.closes && !step.opens && !isPeel(step),
  'peels that fold': (step) => step.closes && !step.opens && isPeel(step),
  openings: (step) => step.opens && !step.closes,
  'moves that open and close at once': (step) => step.opens && step.closes,
  'folds into 16 layers': (step) => step.closes && isOneStack(step.after),
  'moves of 16 layers': (step) => isOneStack(step.before),
  'turn-overs': isTurnOver,
};

/** The cloths by the number of cells that they cover. Nearly all cover one or two. */
let clothsBySize = null;

/** The few large cloths are drawn again and again. */
const stepsFrom = memoized(everyStep);

export function sampleTransitions(kind, count, seed) {
  clothsBySize ??= allCloths().reduce((groups, cloth) => {
    const { x, y } = extentOf(cloth);
    groups[x * y] ??= [];
    groups[x * y].push(cloth);
    return groups;
  }, []);
  const groups = clothsBySize.filter(Boolean);
  const dice = new Dice(luckOf(seed));
  const transitions = [];
  while (transitions.length < count) {
    const steps = stepsFrom(dice.pick(dice.pick(groups))).filter(KINDS_OF_STEP[kind]);
    if (steps.length > 0) transitions.push(transitionOf(dice.pick(steps), ORIGIN));
  }
  return transitions;
}

const ANGLES = 12;

/**
 * The flap in each twelfth of its half turn, bent as far as it can be, by turns forward and back.
 * Its sag is as strong as can be, and bumps and a ripple are added at random.
 */
export function extremeStates(transition, dice) {
  const firstWay = dice.pick([-1, 1]);
  return Array.from({ length: ANGLES }, (_, index) => ({
    transition,
    angle: (Math.PI * (index + dice.between(0, 1))) / ANGLES,
    bend: firstWay * (-1) ** index * MOST_BEND,
    sag: dice.pick([-1, 0, 1]) * MOST_SAG,
    grip: dice.between(0, SIDE),
    lean: dice.pick([-1, 0, 1]) * MOST_LEAN,
    second: null,
    stirs: everyCell()
      .filter(() => dice.chance(0.25))
      .map((cell) => ({ ...cell, height: HIGHEST_STIR })),
    ripple: dice.chance(0.3) ? dice.between(0, 1) : 0,
  }));
}

function everyCell() {
  return Array.from({ length: SIDE * SIDE }, (_, cell) => ({
    x: (cell % SIDE) + 0.5,
    y: Math.floor(cell / SIDE) + 0.5,
  }));
}
