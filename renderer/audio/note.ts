import type { VoiceName } from './voices.ts';

/** One sound of one voice. Effects and music alike are lists of these. Times are in seconds. */
export interface Note {
  readonly voice: VoiceName;
  readonly pitch: Pitch;
  readonly gain: number;
  /** The start, counted from that of its effect or its bar. */
  readonly at: number;
  /** How long until the note is damped. Without this it rings out. */
  readonly length?: number;
  /** From -1, left, to 1, right. Without this it is in the middle. */
  readonly pan?: number;
}

/** A MIDI note number: 69 is the A of 440 Hz, and 1 is a semitone. */
export type Pitch = number;

const SEMITONES = 'C.D.EF.G.A.B';
const ACCIDENTALS: Readonly<Record<string, number>> = { b: -1, '': 0, '#': 1 };

/** Reads a name such as `F4`, `Bb2` or `F#5`. */
export function pitchOf(name: string): Pitch {
  const parts = name.match(/^([A-G])([b#]?)(\d)$/);
  if (!parts) throw new Error(`"${name}" is not the name of a pitch`);
  const [, letter, accidental, octave] = parts;
  return 12 * (Number(octave) + 1) + SEMITONES.indexOf(letter) + ACCIDENTALS[accidental];
}

export function pitchesOf(names: string): Pitch[] {
  return names.split(' ').map(pitchOf);
}

export function hertzOf(pitch: Pitch): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
