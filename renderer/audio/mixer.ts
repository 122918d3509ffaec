import { Dice, luckOf } from '../../engine/dice.ts';
import { FULL_VOLUME, type Preferences } from '../../engine/formats/preferences.ts';
import type { Note } from './note.ts';
import { SAMPLE_RATE, type Wave } from './synthesis.ts';
import { VOICES, type VoiceName } from './voices.ts';

export type Volumes = Pick<Preferences, 'effectsVolume' | 'musicVolume'>;

/** Time constants, in seconds. A gain that jumps clicks. */
const VOLUME_GLIDE = 0.015;
const DAMPING = 0.05;
const DUCK_GLIDE = 0.06;
const RETURN_GLIDE = 0.7;
const DUCKED_GAIN = 0.1;
/** More notes than five seats ever need. It limits the nodes if the device's clock stalls. */
const MOST_NOTES = 128;

const LIMITER: DynamicsCompressorOptions = {
  threshold: -9,
  knee: 3,
  ratio: 20,
  attack: 0.001,
  release: 0.15,
};

/**
 *     effects ──────── volume ─┬─ reverb ── limiter ── out
 *     music ── duck ── volume ─┘
 *
 * It works on any context, so what is measured offline is what is heard.
 */
export class Mixer {
  readonly voices = new VoiceBank();
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly duck: GainNode;
  private activeNotes = 0;

  constructor(
    private readonly context: BaseAudioContext,
    volumes: Volumes,
  ) {
    this.effects = new GainNode(context, { gain: gainOf(volumes.effectsVolume) });
    this.music = new GainNode(context, { gain: gainOf(volumes.musicVolume) });
    this.duck = new GainNode(context);
    this.duck.connect(this.music);
    const both = new GainNode(context);
    this.effects.connect(both);
    this.music.connect(both);
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    connectWithReverb(both, limiter);
    limiter.connect(context.destination);
  }

  setVolumes({ effectsVolume, musicVolume }: Volumes): void {
    const now = this.context.currentTime;
    this.effects.gain.setTargetAtTime(gainOf(effectsVolume), now, VOLUME_GLIDE);
    this.music.gain.setTargetAtTime(gainOf(musicVolume), now, VOLUME_GLIDE);
  }

  playEffect(notes: readonly Note[], from: number): void {
    if (this.activeNotes + notes.length > MOST_NOTES) return;
    for (const note of notes) this.play(note, from, this.effects);
  }

  playMusic(notes: readonly Note[], from: number): void {
    for (const note of notes) this.play(note, from, this.duck);
  }

  duckMusic(from: number, seconds: number): void {
    this.duck.gain
      .cancelScheduledValues(from)
      .setTargetAtTime(DUCKED_GAIN, from, DUCK_GLIDE)
      .setTargetAtTime(1, from + seconds, RETURN_GLIDE);
  }

  private play({ voice, pitch, gain, at, length, pan }: Note, from: number, bus: AudioNode): void {
    const source = new AudioBufferSourceNode(this.context, {
      buffer: this.voices.next(voice),
      playbackRate: 2 ** ((pitch - VOICES[voice].root) / 12),
    });
    const envelope = new GainNode(this.context, { gain });
    const panner = new StereoPannerNode(this.context, { pan });
    source.connect(envelope).connect(panner).connect(bus);
    this.activeNotes++;
    // Left to the garbage collector, spent nodes would go on costing the audio thread time.
    source.onended = () => {
      panner.disconnect();
      this.activeNotes--;
    };
    source.start(from + at);
    if (length === undefined) return;
    envelope.gain.setTargetAtTime(0, from + at + length, DAMPING);
    source.stop(from + at + length + 8 * DAMPING);
  }
}

/** Curved, so that each step of the setting is heard as about the same change. */
function gainOf(volume: number): number {
  return (volume / FULL_VOLUME) ** 1.5;
}

/** In seconds. The delays are uneven, and short enough for echoes to merge with their sound. */
const ECHO_DELAYS = [0.017, 0.023, 0.037, 0.043, 0.061, 0.071];
const ECHO_GAIN = 0.11;
/** The time in which echoes fall to 1/e. */
const ECHO_DECAY = 0.09;
const ECHO_CUTOFF_HERTZ = 2500;

/**
 * Connects a sound directly, and through a few muffled echoes from either side, as in a small room.
 * A convolver would more than double what all the game's sound costs.
 */
function connectWithReverb(source: AudioNode, destination: AudioNode): void {
  const { context } = source;
  const lowPass = new BiquadFilterNode(context, {
    type: 'lowpass',
    frequency: ECHO_CUTOFF_HERTZ,
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
  ECHO_DELAYS.forEach((delayTime, index) => {
    const gain = ECHO_GAIN * Math.exp((ECHO_DELAYS[0] - delayTime) / ECHO_DECAY);
    lowPass
      .connect(new DelayNode(context, { delayTime }))
      .connect(new GainNode(context, { gain }))
      .connect(merger, 0, index % 2);
  });
  source.connect(lowPass);
  source.connect(destination);
  merger.connect(destination);
}

/** The rendered samples of every voice. Each is rendered once. */
class VoiceBank {
  private readonly variants = new Map<VoiceName, AudioBuffer[]>();
  private readonly dice = new Dice(luckOf(0));

  /** The variant that was played least recently. */
  next(name: VoiceName): AudioBuffer {
    const variants = this.variantsOf(name);
    const oldest = variants.length < VOICES[name].variants ? undefined : variants.shift();
    const variant = oldest ?? bufferOf(VOICES[name].render(this.dice));
    variants.push(variant);
    return variant;
  }

  /** Renders one missing variant in advance. Returns false when none is missing. */
  renderAhead(): boolean {
    const names = Object.keys(VOICES) as VoiceName[];
    const missing = names.find((name) => this.variantsOf(name).length < VOICES[name].variants);
    if (missing) this.next(missing);
    return missing !== undefined;
  }

  private variantsOf(name: VoiceName): AudioBuffer[] {
    const variants = this.variants.get(name) ?? [];
    this.variants.set(name, variants);
    return variants;
  }
}

function bufferOf(wave: Wave): AudioBuffer {
  const buffer = new AudioBuffer({ length: wave.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(wave, 0);
  return buffer;
}
