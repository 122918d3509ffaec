import type { Pitch } from './pitch.ts';
import type { VoiceName } from './voices.ts';

/** One stroke of one voice. Effects and music alike are lists of these. Times are in seconds. */
export interface Note {
  readonly voice: VoiceName;
  readonly pitch: Pitch;
  readonly gain: number;
  /** From the start of its effect or its bar. */
  readonly at: number;
  /** When it is damped. Without this it rings out. */
  readonly length?: number;
  /** From -1, left, to 1, right. Without this it is in the middle. */
  readonly pan?: number;
}
