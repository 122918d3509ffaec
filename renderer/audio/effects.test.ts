import { expect, test } from 'vitest';
import { Dice, luckOf } from '../../engine/dice.ts';
import { CueThrottle } from './cue.ts';
import { notesOf } from './effects.ts';

const played = (cue) => notesOf(cue, new Dice(luckOf(1)));
const rising = (values) => [...new Set(values)].sort((a, b) => a - b);

test('the thicker the flap, the lower and louder it thumps', () => {
  const thumps = [1, 2, 4, 8, 16].map((layers) =>
    played({ type: 'land', layers, force: 0.5 }).find(({ voice }) => voice === 'thump'),
  );
  const gains = thumps.map(({ gain }) => gain);
  const depths = thumps.map(({ pitch }) => -pitch);
  expect(gains).toEqual(rising(gains));
  expect(depths).toEqual(rising(depths));
});

test('a slap is louder than a gentle landing', () => {
  const gains = [0, 0.5, 1].map((force) => played({ type: 'land', layers: 2, force })[0].gain);
  expect(gains).toEqual(rising(gains));
});

test('repeats differ, yet a bell stays in tune', () => {
  const dice = new Dice(luckOf(1));
  const bells = Array.from({ length: 50 }, () => notesOf({ type: 'serve', seat: 0 }, dice)[0]);
  expect(new Set(bells.map(({ gain }) => gain)).size).toBe(50);
  for (const { pitch } of bells) expect(pitch).toBeCloseTo(Math.round(pitch), 1);
});

test('five right serves climb, one after another', () => {
  const firsts = [0, 1, 2, 3, 4].map((turn) => played({ type: 'right', seat: 0, turn })[0]);
  for (const key of ['at', 'pitch']) {
    const values = firsts.map((note) => note[key]);
    expect(values).toEqual(rising(values));
  }
});

test('of folds in quick succession, one lift and one landing are heard, and then the next fold again', () => {
  const throttle = new CueThrottle();
  const fold = (now) => ['lift', 'land'].filter((type) => throttle.admits({ type }, now));
  expect([0, 0, 16, 400].map(fold)).toEqual([['lift', 'land'], [], [], ['lift', 'land']]);
});
