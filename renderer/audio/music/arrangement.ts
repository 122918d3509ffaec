import { Dice, luckOf } from '../../../engine/dice.ts';
import { type Note, pitchesOf, pitchOf } from '../note.ts';
import type { VoiceName } from '../voices.ts';
import { CHORDS, CHORUS, type ChordName } from './score.ts';

const BEAT_SECONDS = 60 / 96;
export const BAR_SECONDS = 4 * BEAT_SECONDS;
/** The share of a beat that its first eighth takes. */
const SWING = 0.62;

/** Where a note lies in its bar, in eighths. */
type Span = readonly [from: number, to: number];

const PIANO_RHYTHMS: readonly (readonly Span[])[] = [
  [[0, 7]],
  [
    [0, 2],
    [3, 7],
  ],
  [
    [0, 4],
    [5, 7],
  ],
];

/** The gain and the pan of each instrument. */
const INSTRUMENTS = {
  vibraphone: { gain: 0.06, pan: 0.25 },
  guitar: { gain: 0.085, pan: 0.3 },
  electricPiano: { gain: 0.029, pan: -0.3 },
  bass: { gain: 0.08, pan: 0 },
  brushTap: { gain: 0.034, pan: -0.15 },
  brushSweep: { gain: 0.012, pan: 0.15 },
} as const satisfies Partial<Record<VoiceName, Pick<Note, 'gain' | 'pan'>>>;

/**
 * A bar of the endless piece, counted from 0. The choruses take turns: the vibraphone has the tune
 * over a bass in two, and then the guitar has the variation over a walking bass.
 */
export function notesOfBar(bar: number): Note[] {
  const dice = new Dice(luckOf(bar));
  const [chords, tune, variation] = CHORUS[bar % CHORUS.length];
  const [[nextChord]] = CHORUS[(bar + 1) % CHORUS.length];
  const isVariation = Math.floor(bar / CHORUS.length) % 2 === 1;
  const lead = isVariation
    ? [...melody('guitar', variation), ...walkingBass(chords, nextChord)]
    : [...melody('vibraphone', tune), ...bassInTwo(chords)];
  return [...lead, ...piano(chords, dice), ...brushes(dice)].map((note) => ({
    ...note,
    // Small random changes of timing and gain make it sound played by people.
    at: note.at + dice.between(0, 0.014),
    gain: note.gain * dice.between(0.8, 1),
  }));
}

function melody(voice: keyof typeof INSTRUMENTS, line: string): Note[] {
  const words = line.split(/ +/);
  return words.flatMap((word, from) => {
    if (word === '.' || word === '-') return [];
    let to = from + 1;
    while (words[to] === '.') to++;
    return played(voice, pitchOf(word), [from, to]);
  });
}

function bassInTwo([first, second]: readonly ChordName[]): Note[] {
  const [root, , fifth] = bassOf(first);
  return [
    played('bass', root, [0, 3.5]),
    played('bass', second ? bassOf(second)[0] : fifth, [4, 7.5]),
  ];
}

/** The last beat leads up into the next root from a semitone below. */
function walkingBass([first, second]: readonly ChordName[], next: ChordName): Note[] {
  const [root, third, fifth] = bassOf(first);
  const lead = next === first ? third : bassOf(next)[0] - 1;
  const line = second ? [root, fifth, bassOf(second)[0], lead] : [root, third, fifth, lead];
  return line.map((pitch, beat) => played('bass', pitch, [2 * beat, 2 * beat + 1.7]));
}

function piano(chords: readonly ChordName[], dice: Dice): Note[] {
  const spans: readonly Span[] =
    chords.length === 1
      ? dice.pick(PIANO_RHYTHMS)
      : [
          [0, 3],
          [4, 7],
        ];
  return spans.flatMap((span, index) =>
    pitchesOf(CHORDS[chords[index % chords.length]].piano).map((pitch) =>
      played('electricPiano', pitch, span),
    ),
  );
}

function brushes(dice: Dice): Note[] {
  const stroke = (voice: 'brushTap' | 'brushSweep', eighth: number, weight = 1): Note => ({
    ...INSTRUMENTS[voice],
    voice,
    pitch: dice.between(-1, 1),
    gain: weight * INSTRUMENTS[voice].gain,
    at: timeOf(eighth),
  });
  return [
    stroke('brushSweep', 0),
    stroke('brushTap', 2),
    stroke('brushSweep', 4),
    stroke('brushTap', 6),
    stroke('brushTap', dice.pick([3, 7, 7]), 0.5),
  ];
}

function bassOf(chord: ChordName): number[] {
  return pitchesOf(CHORDS[chord].bass);
}

function played(voice: keyof typeof INSTRUMENTS, pitch: number, [from, to]: Span): Note {
  return {
    ...INSTRUMENTS[voice],
    voice,
    pitch,
    at: timeOf(from),
    length: timeOf(to) - timeOf(from),
  };
}

function timeOf(eighth: number): number {
  const beat = Math.floor(eighth / 2);
  const within = eighth - 2 * beat;
  return (
    BEAT_SECONDS * (beat + (within <= 1 ? SWING * within : SWING + (1 - SWING) * (within - 1)))
  );
}
