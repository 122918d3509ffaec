import type { Dice } from '../../engine/dice.ts';
import { smoothed } from '../table/layout/geometry.ts';

export const SAMPLE_RATE = 48_000;

/** One channel of sound. */
export type Wave = Float32Array<ArrayBuffer>;

/** One way in which a struck or plucked thing vibrates. `decay` is in seconds, to 1/e. */
export type Mode = readonly [ratio: number, gain: number, decay: number];

export interface Tone {
  readonly seconds: number;
  readonly attack: number;
  readonly hertz: number;
  readonly modes: readonly Mode[];
}

export interface NoiseBurst {
  readonly seconds: number;
  readonly attack: number;
  /** The middle of the band, at the start and at the end. */
  readonly hertz: readonly [from: number, to: number];
  /** From 0, a smooth hiss, to 1, a rough crackle. */
  readonly grain: number;
}

const GRAIN_SAMPLES = 0.002 * SAMPLE_RATE;
/** The inverse of the band's Q. It is wide, so that noise has a colour but no pitch. */
const BAND_WIDTH = 1.3;

/** A sum of decaying sines. Rotating and shrinking a point makes each one without `sin`. */
export function dampedSines({ seconds, attack, hertz, modes }: Tone): Wave {
  const wave = silence(seconds);
  for (const [ratio, gain, decay] of modes) {
    const turn = (2 * Math.PI * hertz * ratio) / SAMPLE_RATE;
    const shrink = Math.exp(-1 / (decay * SAMPLE_RATE));
    const cos = shrink * Math.cos(turn);
    const sin = shrink * Math.sin(turn);
    // After 12 decays it is 100 dB down.
    const end = Math.min(wave.length, 12 * decay * SAMPLE_RATE);
    for (let index = 0, x = gain, y = 0; index < end; index++) {
      wave[index] += y;
      const turnedX = x * cos - y * sin;
      y = x * sin + y * cos;
      x = turnedX;
    }
  }
  return normalised(faded(wave, attack, seconds / 3));
}

/** Noise through a sweeping band-pass filter, fading in and out. */
export function filteredNoise(
  { seconds, attack, hertz: [from, to], grain }: NoiseBurst,
  dice: Dice,
): Wave {
  const wave = silence(seconds);
  const bands = [new BandPass(), new BandPass()];
  let grainLevel = 0;
  let level = 0;
  for (let index = 0; index < wave.length; index++) {
    if (index % GRAIN_SAMPLES === 0) grainLevel = 1 - grain + 3 * grain * dice.between(0, 1) ** 3;
    level += (4 * (grainLevel - level)) / GRAIN_SAMPLES;
    const share = index / wave.length;
    const hertz = from + (to - from) * share;
    const noise = level * dice.between(-1, 1);
    wave[index] = bands[1].pass(bands[0].pass(noise, hertz), hertz) * Math.exp(-2.5 * share);
  }
  return normalised(faded(wave, attack, seconds - attack));
}

export function blend(...parts: readonly (readonly [Wave, gain: number])[]): Wave {
  const sum = new Float32Array(Math.max(...parts.map(([wave]) => wave.length)));
  for (const [wave, gain] of parts) {
    for (let index = 0; index < wave.length; index++) sum[index] += gain * wave[index];
  }
  return normalised(sum);
}

/** A state-variable band-pass filter, which may be retuned at every sample, up to 7 kHz. */
class BandPass {
  private low = 0;
  private band = 0;

  pass(input: number, hertz: number): number {
    const step = (2 * Math.PI * hertz) / SAMPLE_RATE;
    this.low += step * this.band;
    this.band += step * (input - this.low - BAND_WIDTH * this.band);
    return this.band;
  }
}

function silence(seconds: number): Wave {
  return new Float32Array(Math.round(seconds * SAMPLE_RATE));
}

/** A wave that begins or ends away from zero clicks. */
function faded(wave: Wave, inSeconds: number, outSeconds: number): Wave {
  const [rise, fall] = [inSeconds * SAMPLE_RATE, outSeconds * SAMPLE_RATE];
  for (let step = 0; step < rise; step++) wave[step] *= smoothed(step / rise);
  for (let step = 0; step < fall; step++) wave[wave.length - 1 - step] *= smoothed(step / fall);
  return wave;
}

function normalised(wave: Wave): Wave {
  let peak = 0;
  for (let index = 0; index < wave.length; index++) peak = Math.max(peak, Math.abs(wave[index]));
  for (let index = 0; index < wave.length; index++) wave[index] /= peak;
  return wave;
}
