import { expect, test } from 'vitest';
import { pitchesOf, pitchOf } from '../note.ts';
import { BAR_SECONDS, notesOfBar } from './arrangement.ts';
import { CHORDS, CHORUS } from './score.ts';

const bars = Array.from({ length: 4 * CHORUS.length }, (_, bar) => notesOfBar(bar));

/** A line's words, each with the chord under it. */
const lines = CHORUS.flatMap(([chords, ...both]) =>
  both.map((line) =>
    line
      .split(/ +/)
      .map((word, eighth) => ({ word, chord: chords[(eighth * chords.length) >> 3] })),
  ),
);

test('every line fills its bar, and every note begins within it', () => {
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([8]));
  const starts = bars.flat().map(({ at }) => at);
  expect(Math.min(...starts)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...starts)).toBeLessThan(BAR_SECONDS);
});

test('no held note of the melody lies a semitone above a note of its chord', () => {
  const clashes = lines.flatMap((line) =>
    line.filter(({ word, chord }, eighth) => {
      if (!/\d/.test(word) || line[eighth + 1]?.word !== '.') return false;
      const tones = pitchesOf(`${CHORDS[chord].bass} ${CHORDS[chord].piano}`);
      const isAbove = (semitones) =>
        tones.some((tone) => (pitchOf(word) - tone) % 12 === semitones);
      return isAbove(1) && !isAbove(0);
    }),
  );
  expect(clashes).toEqual([]);
});

test('the melody takes 160 seconds to come round', () => {
  const melodies = bars.map((notes) =>
    String(notes.filter(({ voice }) => /vibraphone|guitar/.test(voice)).map(({ pitch }) => pitch)),
  );
  const period = melodies.findIndex(
    (_, shift) => shift > 0 && melodies.slice(shift).every((bar, at) => bar === melodies[at]),
  );
  expect(period * BAR_SECONDS).toBe(160);
});
