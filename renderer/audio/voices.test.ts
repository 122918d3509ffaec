import { expect, test } from 'vitest';
import { Dice, luckOf } from '../../engine/dice.ts';
import { hertzOf, pitchOf } from './note.ts';
import { SAMPLE_RATE } from './synthesis.ts';
import { VOICES } from './voices.ts';

const voices = Object.entries(VOICES);
const peakOf = (wave) => wave.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

function strengthAt(wave, hertz) {
  const turn = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const along = (axis) => wave.reduce((sum, sample, index) => sum + sample * axis(turn * index), 0);
  return Math.hypot(along(Math.cos), along(Math.sin));
}

test('pitches are read by name, at concert pitch', () => {
  expect(['A4', 'C4', 'Bb2', 'F#5'].map((name) => hertzOf(pitchOf(name)).toFixed(1))).toEqual([
    '440.0',
    '261.6',
    '116.5',
    '740.0',
  ]);
  expect(() => pitchOf('H2')).toThrow('H2');
});

test.each(voices)('%s fills its range, with no offset and no click at either end', (_, voice) => {
  const wave = voice.render(new Dice(luckOf(1)));
  expect(peakOf(wave)).toBeCloseTo(1);
  expect(Math.abs(wave.reduce((sum, sample) => sum + sample)) / wave.length).toBeLessThan(0.005);
  expect(peakOf(wave.subarray(0, 2))).toBeLessThan(0.01);
  expect(peakOf(wave.subarray(-48))).toBeLessThan(0.001);
});

test.each(voices.filter(([, { root }]) => root > 0))('%s is in tune to 5 cents', (_, voice) => {
  const wave = voice.render(new Dice(luckOf(1)));
  const [strongest] = [-1200, -100, -50, -20, -10, 0, 10, 20, 50, 100, 700, 1200]
    .map((cents) => ({ cents, strength: strengthAt(wave, hertzOf(voice.root + cents / 100)) }))
    .sort((a, b) => b.strength - a.strength);
  expect(strongest.cents).toBe(0);
});
