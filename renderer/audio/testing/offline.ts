import { Sequencer } from '../audioOutput.ts';
import { Mixer } from '../mixer.ts';
import { SAMPLE_RATE } from '../synthesis.ts';

/**
 * Runs in a browser: plays `[seconds, cue, cueMix]`s through the game's own mixer, faster than
 * time. Gives the two channels' 32-bit samples, interleaved, in base 64.
 */
export async function render({ seconds, volumes, cues = [] }) {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const sequencer = new Sequencer(new Mixer(context, volumes));
  for (let now = 0; now < seconds; now++) {
    context.suspend(now).then(() => {
      if (volumes.musicVolume > 0) sequencer.scheduleMusic(now);
      for (const [at, cue, cueMix = {}] of cues) {
        if (Math.floor(at) === now) sequencer.play(cue, cueMix, at);
      }
      context.resume();
    });
  }
  const sound = await context.startRendering();
  const channels = [sound.getChannelData(0), sound.getChannelData(1)];
  const samples = new Float32Array(2 * sound.length).map((_, at) => channels[at % 2][at >> 1]);
  const reader = new FileReader();
  await new Promise((resolve) =>
    Object.assign(reader, { onload: resolve }).readAsDataURL(new Blob([samples])),
  );
  return reader.result.split(',')[1];
}
