/** In seconds. They are uneven, and early enough to merge with the sound that they follow. */
const ECHO_DELAYS = [0.017, 0.023, 0.037, 0.043, 0.061, 0.071];
const ECHO_GAIN = 0.11;
/** The time in which echoes fall to 1/e. */
const ECHO_DECAY = 0.09;
const DULL_HERTZ = 2500;

/**
 * Lets a sound be heard in a small, soft room: as it is, and as a few dull echoes from either side.
 * A convolver would more than double what all the game's sound costs.
 */
export function connectThroughRoom(source: AudioNode, destination: AudioNode): void {
  const { context } = source;
  const walls = new BiquadFilterNode(context, {
    type: 'lowpass',
    frequency: DULL_HERTZ,
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  ECHO_DELAYS.forEach((delayTime, index) => {
    const gain = ECHO_GAIN * Math.exp((ECHO_DELAYS[0] - delayTime) / ECHO_DECAY);
    walls
      .connect(new DelayNode(context, { delayTime }))
      .connect(new GainNode(context, { gain }))
      .connect(ears, 0, index % 2);
  });
  source.connect(walls);
  source.connect(destination);
  ears.connect(destination);
}
