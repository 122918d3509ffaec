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
