import { Dice, luckOf } from '../../engine/dice.ts';
import { SAMPLE_RATE, type Wave } from './synthesis.ts';
import { VOICES, type VoiceName } from './voices.ts';

/** Every voice's takes, each rendered once. */
export class VoiceBank {
  private readonly takes = new Map<VoiceName, AudioBuffer[]>();
  private readonly dice = new Dice(luckOf(0));

  /** The take that has waited longest. */
  next(name: VoiceName): AudioBuffer {
    const takes = this.takesOf(name);
    const rested = takes.length < VOICES[name].takes ? undefined : takes.shift();
    const take = rested ?? bufferOf(VOICES[name].render(this.dice));
    takes.push(take);
    return take;
  }

  /** Renders one missing take ahead of need, and says whether there was any. */
  renderAhead(): boolean {
    const names = Object.keys(VOICES) as VoiceName[];
    const missing = names.find((name) => this.takesOf(name).length < VOICES[name].takes);
    if (missing) this.next(missing);
    return missing !== undefined;
  }

  private takesOf(name: VoiceName): AudioBuffer[] {
    const takes = this.takes.get(name) ?? [];
    this.takes.set(name, takes);
    return takes;
  }
}

function bufferOf(wave: Wave): AudioBuffer {
  const buffer = new AudioBuffer({ length: wave.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(wave, 0);
  return buffer;
}
