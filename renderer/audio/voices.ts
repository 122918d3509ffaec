import type { Dice } from '../../engine/dice.ts';
import { hertzOf, type Pitch, pitchOf } from './note.ts';
import { blend, dampedSines, filteredNoise, type Mode, type Tone, type Wave } from './synthesis.ts';

/** An instrument or a noise. It is rendered once, and played faster for a higher pitch. */
export interface Voice {
  /** The pitch that it is rendered at. Noise has 0, and its notes count semitones from there. */
  readonly root: Pitch;
  /** How many renderings take turns. Noise that repeats exactly sounds like a machine. */
  readonly variants: number;
  readonly render: (dice: Dice) => Wave;
}

export type VoiceName = keyof typeof VOICES;

export const VOICES = {
  /** Linen sliding over linen. */
  swish: noise((dice) =>
    filteredNoise({ seconds: 0.24, attack: 0.07, hertz: [1500, 3600], grain: 0.45 }, dice),
  ),
  /** A flap coming down, and the air going out from under it. */
  pat: noise((dice) =>
    blend(
      [filteredNoise({ seconds: 0.07, attack: 0.004, hertz: [900, 450], grain: 0.1 }, dice), 1],
      [filteredNoise({ seconds: 0.16, attack: 0.006, hertz: [2600, 1300], grain: 0.4 }, dice), 0.3],
    ),
  ),
  /** The table under a wad of cloth. Small loudspeakers play only its upper modes. */
  thump: noise((dice) =>
    blend(
      [
        dampedSines({ seconds: 0.22, attack: 0.005, hertz: dice.between(112, 124), modes: TABLE }),
        1,
      ],
      [filteredNoise({ seconds: 0.12, attack: 0.005, hertz: [340, 170], grain: 0 }, dice), 0.7],
    ),
  ),
  /** A card flicked over. */
  card: noise((dice) =>
    blend(
      [filteredNoise({ seconds: 0.13, attack: 0.05, hertz: [1800, 5200], grain: 0.8 }, dice), 0.7],
      [filteredNoise({ seconds: 0.025, attack: 0.001, hertz: [2400, 1500], grain: 0 }, dice), 1],
    ),
  ),
  brushTap: noise((dice) =>
    filteredNoise({ seconds: 0.14, attack: 0.004, hertz: [5500, 4200], grain: 0.25 }, dice),
  ),
  brushSweep: noise((dice) =>
    filteredNoise({ seconds: 0.6, attack: 0.25, hertz: [3800, 5600], grain: 0.1 }, dice),
  ),

  /** The bell on a counter. A dome is never quite round, so its modes come in pairs that beat. */
  bell: tuned('A6', {
    seconds: 1.6,
    attack: 0.0006,
    modes: [
      [0.999, 1, 0.5],
      [1.002, 0.45, 0.42],
      [2.66, 0.5, 0.2],
      [2.668, 0.3, 0.17],
      [4.87, 0.3, 0.07],
      [7.5, 0.2, 0.02],
      [1.83, 0.5, 0.003],
    ],
  }),
  woodBlock: tuned('F5', {
    seconds: 0.22,
    attack: 0.0008,
    modes: [
      [1, 1, 0.04],
      [1.58, 0.35, 0.012],
      [2.57, 0.4, 0.01],
      [4.2, 0.2, 0.004],
    ],
  }),
  marimba: tuned('F5', {
    seconds: 0.9,
    attack: 0.002,
    modes: [
      [1, 1, 0.2],
      [4, 0.22, 0.045],
      [9.2, 0.06, 0.012],
    ],
  }),
  /** The two modes beside the fundamental make its tremolo. */
  vibraphone: tuned('F5', {
    seconds: 2.6,
    attack: 0.004,
    modes: [
      [1, 1, 0.9],
      [0.994, 0.1, 0.9],
      [1.006, 0.1, 0.9],
      [2, 0.04, 0.4],
      [4, 0.13, 0.16],
      [10, 0.015, 0.03],
    ],
  }),
  electricPiano: tuned('C4', {
    seconds: 3,
    attack: 0.006,
    modes: [
      [1, 1, 1.3],
      [1.002, 0.2, 1.3],
      [2, 0.42, 0.7],
      [3, 0.16, 0.4],
      [4, 0.07, 0.25],
      [5, 0.03, 0.16],
      [7, 0.025, 0.06],
    ],
  }),
  guitar: tuned('C5', { seconds: 1.8, attack: 0.003, modes: pluckedString(0.55, 9) }),
  bass: tuned('A2', { seconds: 1.8, attack: 0.008, modes: pluckedString(0.6, 8) }),
  /** Hollow like a stopped pipe, for it has only odd harmonics. */
  hoot: tuned('F3', {
    seconds: 0.7,
    attack: 0.012,
    modes: [
      [1, 1, 0.3],
      [3, 0.6, 0.2],
      [5, 0.3, 0.12],
      [7, 0.14, 0.08],
      [9, 0.06, 0.05],
    ],
  }),
} as const satisfies Record<string, Voice>;

const TABLE: readonly Mode[] = [
  [1, 1, 0.04],
  [1.7, 0.6, 0.028],
  [2.9, 0.35, 0.016],
];

function noise(render: Voice['render']): Voice {
  return { root: 0, variants: 4, render };
}

function tuned(rootName: string, tone: Omit<Tone, 'hertz'>): Voice {
  const root = pitchOf(rootName);
  return { root, variants: 1, render: () => dampedSines({ ...tone, hertz: hertzOf(root) }) };
}

/** Plucked softly, a fifth of the way along. The higher a harmonic, the sooner it dies. */
function pluckedString(decay: number, harmonics: number): Mode[] {
  return Array.from({ length: harmonics }, (_, index) => {
    const ratio = index + 1;
    return [ratio, Math.sin(0.21 * Math.PI * ratio) / ratio ** 1.6, decay / ratio ** 0.8];
  });
}
