/** A chord: the root, third and fifth for the bass, and the piano's voicing. */
export const CHORDS = {
  Fmaj7: { bass: 'F2 A2 C3', piano: 'A3 C4 E4' },
  F6: { bass: 'F2 A2 C3', piano: 'A3 D4 F4' },
  F9: { bass: 'F2 A2 C3', piano: 'A3 Eb4 G4' },
  Gm7: { bass: 'G2 Bb2 D3', piano: 'F3 Bb3 D4' },
  G13: { bass: 'G2 B2 D3', piano: 'F3 B3 E4' },
  Am7: { bass: 'A2 C3 E2', piano: 'G3 C4 E4' },
  Bbmaj7: { bass: 'Bb2 D3 F2', piano: 'A3 D4 F4' },
  Bbm6: { bass: 'Bb2 Db3 F2', piano: 'G3 Db4 F4' },
  C9: { bass: 'C3 E2 G2', piano: 'E3 Bb3 D4' },
  Cm7: { bass: 'C3 Eb3 G2', piano: 'Bb3 Eb4 G4' },
  Dm7: { bass: 'D2 F2 A2', piano: 'F3 C4 F4' },
  D9: { bass: 'D2 F#2 A2', piano: 'F#3 C4 E4' },
} as const;

export type ChordName = keyof typeof CHORDS;

/** A line has a word for each eighth of the bar: a pitch, `.` to hold it, or `-` for a rest. */
export type Bar = readonly [chords: readonly ChordName[], tune: string, variation: string];

// biome-ignore format: a score reads in columns
const QUESTION: readonly Bar[] = [
  [['Fmaj7'],     '-   C5  D5  F5  A5  .   G5  F5', 'A4  .   C5  E5  .   .   -   -'],
  [['Am7', 'D9'], 'E5  .   .   C5  D5  .   .   .',  '-   G5  E5  C5  F#5 .   E5  D5'],
  [['Gm7'],       '-   Bb4 D5  F5  A5  .   G5  F5', 'F5  .   D5  Bb4 .   .   -   -'],
  [['C9'],        'E5  .   G5  .   .   .   -   -',  '-   G4  Bb4 D5  E5  .   D5  Bb4'],
  [['Am7'],       '-   A4  C5  E5  G5  .   E5  C5', 'C5  .   .   .   -   -   E5  G5'],
  [['Dm7'],       'F5  .   .   E5  D5  .   A4  .',  'A5  .   F5  D5  .   .   -   -'],
  [['Gm7'],       'Bb4 .   D5  F5  .   .   D5  .',  '-   -   G5  F5  D5  .   Bb4 A4'],
  [['C9'],        'C5  .   .   .   .   .   -   -',  'G4  .   .   .   -   -   -   -'],
];

// biome-ignore format: a score reads in columns
const ANSWER: readonly Bar[] = [
  [['Fmaj7'],     '-   C5  D5  F5  A5  .   G5  F5', '-   -   A4  C5  E5  .   C5  .'],
  [['Cm7', 'F9'], 'G5  .   .   Eb5 C5  .   .   .',  'Eb5 .   D5  C5  A4  .   .   .'],
  [['Bbmaj7'],    '-   D5  F5  A5  C6  .   Bb5 A5', '-   -   Bb4 D5  F5  .   D5  .'],
  [['Bbm6'],      'G5  .   .   F5  Db5 .   .   .',  'Db5 .   C5  Bb4 G4  .   .   .'],
  [['Am7'],       '-   C5  E5  G5  A5  .   G5  E5', '-   -   A4  C5  E5  .   G5  .'],
  [['Dm7'],       'F5  .   .   D5  A4  .   C5  .',  'F5  E5  D5  .   -   -   A4  C5'],
  [['Gm7', 'C9'], 'D5  .   F5  .   E5  .   G5  .',  'Bb4 .   D5  .   C5  .   G4  .'],
  [['F6'],        'F5  .   .   .   .   .   -   -',  'A4  .   .   .   -   -   -   -'],
];

// biome-ignore format: a score reads in columns
const BRIDGE: readonly Bar[] = [
  [['Bbmaj7'],    'D5  .   .   .   F5  .   A5  .',  '-   -   -   -   -   F5  D5  F5'],
  [['C9'],        'G5  .   .   .   .   .   E5  G5', 'E5  .   .   .   -   -   -   -'],
  [['Am7'],       'C6  .   .   .   A5  .   E5  .',  '-   -   -   -   -   E5  C5  E5'],
  [['Dm7'],       'F5  .   .   .   .   .   -   -',  'D5  .   .   .   -   -   -   -'],
  [['G13'],       'B4  .   .   .   D5  .   F5  .',  '-   -   -   -   -   D5  B4  D5'],
  [['G13'],       'A5  .   .   G5  E5  .   D5  .',  'F5  .   E5  .   D5  .   B4  .'],
  [['Gm7'],       'F5  .   .   .   D5  .   Bb4 D5', 'Bb4 .   .   .   D5  .   F5  .'],
  [['C9'],        'E5  .   G5  .   -   -   -   -',  'E5  .   .   .   C5  .   -   -'],
];

/** "Table for Five", a slow swing in F. */
export const CHORUS: readonly Bar[] = [...QUESTION, ...ANSWER, ...BRIDGE, ...ANSWER];
