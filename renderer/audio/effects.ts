import type { Dice } from '../../engine/dice.ts';
import { clamp, mix } from '../layout/geometry.ts';
import type { Cue } from './cue.ts';
import type { Note } from './note.ts';
import { pitchesOf, pitchOf } from './pitch.ts';
import { VOICES, type VoiceName } from './voices.ts';

// What has a pitch keeps to F major, the key of the music, and mostly to its pentatonic scale.
const COUNT = pitchesOf('C5 F5 A5');
/** By seat, so that bells rung together make a chord. */
const BELLS = pitchesOf('A6 F6 C7 G6 D7');
/** Each right serve of a check is a step higher than the one before. */
const RIGHT_STEPS = ['C5 F5', 'D5 G5', 'F5 A5', 'G5 C6', 'A5 D6'];

/** The cloches come off before the first verdict is heard. */
const FIRST_VERDICT_SECONDS = 0.25;
const TURN_SECONDS = 0.13;
/** How far a note may stray, in semitones. */
const LEEWAY = { noise: 1, tuned: 0.03 };

/** The notes of a cue, a little different every time. */
export function notesOf(cue: Cue, dice: Dice): Note[] {
  const delay = 'turn' in cue ? FIRST_VERDICT_SECONDS + TURN_SECONDS * cue.turn : 0;
  return plainNotesOf(cue).map((note) => {
    const leeway = VOICES[note.voice].root === 0 ? LEEWAY.noise : LEEWAY.tuned;
    return {
      ...note,
      at: note.at + delay,
      pitch: note.pitch + dice.between(-leeway, leeway),
      gain: note.gain * dice.between(0.85, 1),
    };
  });
}

function plainNotesOf(cue: Cue): Note[] {
  switch (cue.type) {
    case 'lift':
      return lift(heftOf(cue.layers));
    case 'land':
      return land(heftOf(cue.layers), cue.force);
    case 'snapBack':
      return [
        { voice: 'pat', pitch: 5, gain: 0.22, at: 0 },
        { voice: 'pat', pitch: 2, gain: 0.13, at: 0.07 },
        { voice: 'swish', pitch: 3, gain: 0.07, at: 0 },
      ];
    case 'count':
      return [{ voice: 'woodBlock', pitch: COUNT[cue.beat], gain: 0.36, at: 0 }];
    case 'reveal':
      return [
        { voice: 'card', pitch: 0, gain: 0.3, at: 0 },
        ...run('marimba', 'F5 C6', { gain: 0.14, step: 0.012 }),
      ];
    case 'clockTick':
      return run('woodBlock', 'D6', { gain: 0.28 });
    case 'serve':
      return [
        { voice: 'bell', pitch: BELLS[cue.seat], gain: 0.32, at: 0 },
        { voice: 'thump', pitch: 9, gain: 0.1, at: 0 },
      ];
    case 'right':
      return run('marimba', RIGHT_STEPS[cue.turn], { gain: 0.18, step: 0.065 });
    case 'wrong':
      return [
        { voice: 'hoot', pitch: pitchOf('Ab3'), gain: 0.17, at: 0, length: 0.1 },
        { voice: 'hoot', pitch: pitchOf('E3'), gain: 0.19, at: 0.15, length: 0.3 },
      ];
    case 'lostStar':
      return run('guitar', 'D6 Bb5 G5 Db5', { gain: 0.15, at: 0.15, step: 0.085, length: 0.11 });
    case 'win':
    case 'sharedWin':
      return [
        ...run('marimba', 'C5 F5 A5 C6', { gain: 0.2, step: 0.1 }),
        ...run('marimba', 'D6 C6 D6', { gain: 0.2, at: 0.5, step: 0.15 }),
        ...run('electricPiano', 'Bb3 D4 F4', { gain: 0.08, at: 0.5, length: 0.4 }),
        ...run('bass', 'C3 Bb2', { gain: 0.14, step: 0.5, length: 0.4 }),
        ...run('bass', 'F2', { gain: 0.16, at: 1 }),
        ...run('electricPiano', 'A3 C4 F4', { gain: 0.08, at: 1 }),
        ...run('vibraphone', 'A5 C6 F6', { gain: 0.1, at: 1, step: 0.02 }),
        ...run('bell', 'F6 A6 C7 F7', { gain: 0.06, at: 1.25, step: 0.11 }),
      ];
    case 'noWinner':
      return [
        ...run('vibraphone', 'F5 Db5 Bb4', { gain: 0.13, step: 0.3, length: 0.35 }),
        ...run('electricPiano', 'Bb3 Db4 G4', { gain: 0.05, length: 0.9 }),
        ...run('electricPiano', 'F3 C4 F4 A4', { gain: 0.06, at: 1, step: 0.04 }),
      ];
  }
}

/** From 0 for one layer to 1 for sixteen. Every doubling is heard as the same step. */
function heftOf(layers: number): number {
  return clamp(Math.log2(layers) / 4, 0, 1);
}

function lift(heft: number): Note[] {
  return [{ voice: 'swish', pitch: mix(0, -9, heft), gain: mix(0.15, 0.2, heft), at: 0 }];
}

function land(heft: number, force: number): Note[] {
  const gain = mix(0.45, 1, force);
  const pitch = mix(1, -10, heft) + 2 * force;
  return [
    { voice: 'pat', pitch, gain: gain * mix(0.5, 0.36, heft), at: 0 },
    { voice: 'thump', pitch: mix(7, -5, heft), gain: gain * mix(0.06, 0.55, heft), at: 0 },
  ];
}

interface Run extends Pick<Note, 'gain' | 'length'> {
  readonly at?: number;
  /** From each note to the next. Without it they are a chord. */
  readonly step?: number;
}

function run(voice: VoiceName, names: string, { at = 0, step = 0, ...touch }: Run): Note[] {
  return pitchesOf(names).map((pitch, index) => ({
    ...touch,
    voice,
    pitch,
    at: at + step * index,
  }));
}
