import { Dice, luckOf } from '../../engine/dice.ts';
import { mix } from '../layout/geometry.ts';

/** The time in which the echo falls by 60 dB. */
const REVERB_SECONDS = 0.7;
const FIRST_ECHO_SECONDS = 0.012;
const DULL_HERTZ = 2500;
const ECHO_GAIN = 2.6;

/** The echo of a small, soft room: dull noise that dies away, different for each ear. */
export function newRoom(context: BaseAudioContext): ConvolverNode {
  const { sampleRate } = context;
  const buffer = context.createBuffer(2, REVERB_SECONDS * sampleRate, sampleRate);
  const dice = new Dice(luckOf(0));
  const smoothing = 1 - Math.exp((-2 * Math.PI * DULL_HERTZ) / sampleRate);
  const dying = 0.001 ** (1 / buffer.length);
  for (const echo of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    let level = ECHO_GAIN / Math.sqrt(sampleRate);
    for (let index = Math.ceil(FIRST_ECHO_SECONDS * sampleRate); index < echo.length; index++) {
      echo[index] = mix(echo[index - 1], level * dice.between(-1, 1), smoothing);
      level *= dying;
    }
  }
  return new ConvolverNode(context, { buffer, disableNormalization: true });
}
