import type { Dice } from '../../engine/dice.ts';
import { clamp, mix } from '../table/layout/geometry.ts';
import { liftMs, VERDICT_MS } from '../table/motion/check.ts';
import type { Cue } from './cue.ts';
import { type Note, pitchesOf, pitchOf } from './note.ts';
import { VOICES, type VoiceName } from './voices.ts';

// Pitched effects keep to F major, the key of the music, and mostly to its pentatonic scale.
const COUNT = pitchesOf('C5 F5 A5');
/** By seat, so that bells rung together make a chord. */
const BELLS = pitchesOf('A6 F6 C7 G6 D7');
/** Each right serve of a check is a step higher than the one before. */
const RIGHT_STEPS = ['C5 F5', 'D5 G5', 'F5 A5', 'G5 C6', 'A5 D6'];

/** The largest random change of a note's pitch, in semitones. */
const DETUNE = { noise: 1, tuned: 0.03 };

/** The notes of a cue, a little different every time. */
export function notesOf(cue: Cue, dice: Dice): Note[] {
  const delay =
    'turn' in cue && cue.turn !== undefined ? (liftMs(cue.turn) + VERDICT_MS) / 1000 : 0;
  return plainNotesOf(cue).map((note) => {
    const detune = VOICES[note.voice].root === 0 ? DETUNE.noise : DETUNE.tuned;
    return {
      ...note,
      at: note.at + delay,
      pitch: note.pitch + dice.between(-detune, detune),
      gain: note.gain * dice.between(0.85, 1),
    };
  });
}

function plainNotesOf(cue: Cue): Note[] {
  switch (cue.type) {
    case 'lift':
      return lift(thicknessOf(cue.layers));
    case 'land':
      return land(thicknessOf(cue.layers), cue.force);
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
        ...phrase('marimba', 'F5 C6', { gain: 0.14, step: 0.012 }),
      ];
    case 'clockTick':
      return phrase('woodBlock', 'D6', { gain: 0.28 });
    case 'serve':
      return [
        { voice: 'bell', pitch: BELLS[cue.seat], gain: 0.32, at: 0 },
        { voice: 'thump', pitch: 9, gain: 0.1, at: 0 },
      ];
    case 'right':
      return phrase('marimba', RIGHT_STEPS[cue.turn ?? 0], { gain: 0.18, step: 0.065 });
    case 'wrong':
      return [
        { voice: 'hoot', pitch: pitchOf('Ab3'), gain: 0.17, at: 0, length: 0.1 },
        { voice: 'hoot', pitch: pitchOf('E3'), gain: 0.19, at: 0.15, length: 0.3 },
      ];
    case 'lostStar':
      return phrase('guitar', 'D6 Bb5 G5 Db5', { gain: 0.15, at: 0.15, step: 0.085, length: 0.11 });
    case 'win':
    case 'sharedWin':
      return [
        ...phrase('marimba', 'C5 F5 A5 C6', { gain: 0.2, step: 0.1 }),
        ...phrase('marimba', 'D6 C6 D6', { gain: 0.2, at: 0.5, step: 0.15 }),
        ...phrase('electricPiano', 'Bb3 D4 F4', { gain: 0.08, at: 0.5, length: 0.4 }),
        ...phrase('bass', 'C3 Bb2', { gain: 0.14, step: 0.5, length: 0.4 }),
        ...phrase('bass', 'F2', { gain: 0.16, at: 1 }),
        ...phrase('electricPiano', 'A3 C4 F4', { gain: 0.08, at: 1 }),
        ...phrase('vibraphone', 'A5 C6 F6', { gain: 0.1, at: 1, step: 0.02 }),
        ...phrase('bell', 'F6 A6 C7 F7', { gain: 0.06, at: 1.25, step: 0.11 }),
      ];
    case 'noWinner':
      return [
        ...phrase('vibraphone', 'F5 Db5 Bb4', { gain: 0.13, step: 0.3, length: 0.35 }),
        ...phrase('electricPiano', 'Bb3 Db4 G4', { gain: 0.05, length: 0.9 }),
        ...phrase('electricPiano', 'F3 C4 F4 A4', { gain: 0.06, at: 1, step: 0.04 }),
      ];
  }
}

/** A flap's thickness, from 0 for one layer to 1 for sixteen. Each doubling adds as much. */
function thicknessOf(layers: number): number {
  return clamp(Math.log2(layers) / 4, 0, 1);
}

function lift(thickness: number): Note[] {
  return [{ voice: 'swish', pitch: mix(0, -9, thickness), gain: mix(0.15, 0.2, thickness), at: 0 }];
}

function land(thickness: number, force: number): Note[] {
  const gain = mix(0.45, 1, force);
  const pitch = mix(1, -10, thickness) + 2 * force;
  return [
    { voice: 'pat', pitch, gain: gain * mix(0.5, 0.36, thickness), at: 0 },
    {
      voice: 'thump',
      pitch: mix(7, -5, thickness),
      gain: gain * mix(0.06, 0.55, thickness),
      at: 0,
    },
  ];
}

interface Phrase extends Pick<Note, 'gain' | 'length'> {
  readonly at?: number;
  /** The seconds from each note to the next. Without it they are a chord. */
  readonly step?: number;
}

function phrase(voice: VoiceName, names: string, { at = 0, step = 0, ...rest }: Phrase): Note[] {
  return pitchesOf(names).map((pitch, index) => ({
    ...rest,
    voice,
    pitch,
    at: at + step * index,
  }));
}
