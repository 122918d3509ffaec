import { Dice, luckOf } from '../../engine/dice.ts';
import { SAMPLE_RATE, type Wave } from './synthesis.ts';
import { VOICES, type VoiceName } from './voices.ts';

/** The rendered samples of every voice. Each is rendered once. */
export class VoiceBank {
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
