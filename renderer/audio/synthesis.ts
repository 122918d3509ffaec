import type { Dice } from '../../engine/dice.ts';
import { smoothed } from '../layout/geometry.ts';

export const SAMPLE_RATE = 48_000;

/** One channel of sound. */
export type Wave = Float32Array<ArrayBuffer>;

/** One way in which a struck or plucked thing vibrates. `decay` is in seconds, to 1/e. */
export type Mode = readonly [ratio: number, gain: number, decay: number];

export interface Ring {
  readonly seconds: number;
  readonly attack: number;
  readonly hertz: number;
  readonly modes: readonly Mode[];
}

export interface Rustle {
  readonly seconds: number;
  readonly attack: number;
  /** The middle of the band, at the start and at the end. */
  readonly hertz: readonly [from: number, to: number];
  /** From 0, a smooth hiss, to 1, threads that catch on each other. */
  readonly grain: number;
}

const THREAD_SAMPLES = 0.002 * SAMPLE_RATE;
/** The inverse of the band's Q. It is wide, so that noise has a colour but no pitch. */
const BAND_WIDTH = 1.3;

/** A sum of dying sines. Each is a point turned and shrunk step by step, which needs no `sin`. */
export function ring({ seconds, attack, hertz, modes }: Ring): Wave {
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

/** Noise through a gliding band, which swells and dies away. */
export function rustle({ seconds, attack, hertz: [from, to], grain }: Rustle, dice: Dice): Wave {
  const wave = silence(seconds);
  const bands = [new Band(), new Band()];
  let catching = 0;
  let friction = 0;
  for (let index = 0; index < wave.length; index++) {
    if (index % THREAD_SAMPLES === 0) catching = 1 - grain + 3 * grain * dice.between(0, 1) ** 3;
    friction += (4 * (catching - friction)) / THREAD_SAMPLES;
    const share = index / wave.length;
    const hertz = from + (to - from) * share;
    const noise = friction * dice.between(-1, 1);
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
class Band {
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
