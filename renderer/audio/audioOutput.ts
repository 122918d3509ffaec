import { Dice, luckOf } from '../../engine/dice.ts';
import type { Cue } from './cue.ts';
import { notesOf } from './effects.ts';
import { Mixer, type Volumes } from './mixer.ts';
import { BAR_SECONDS, notesOfBar } from './music/arrangement.ts';

const MUSIC_TIMER_MS = 400;
/** The pause between rendering two samples, so that no frame waits for more than one. */
const RENDER_GAP_MS = 20;
/** Long enough for the volumes to glide down and the reverb to die away. */
const FADE_MS = 250;

const SILENT: Volumes = { effectsVolume: 0, musicVolume: 0 };

/** The computer's sound output, for the life of the window. */
export class AudioOutput {
  private readonly mixer: Mixer;
  private readonly sequencer: Sequencer;
  private volumes = SILENT;
  private hasAllVoices = false;
  private musicTimer?: ReturnType<typeof setTimeout>;
  private suspendTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly context: AudioContext) {
    this.mixer = new Mixer(context, SILENT);
    this.sequencer = new Sequencer(this.mixer);
    this.renderAhead();
  }

  turnOn(volumes: Volumes): void {
    this.setVolumes(volumes);
    // A device that will not start leaves the context stopped, and the game plays on in silence.
    this.context.resume().catch(() => {});
    if (volumes.musicVolume > 0) this.scheduleMusic();
  }

  /** Fades out, and then suspends the context so that the audio thread is idle. */
  turnOff(): void {
    this.setVolumes(SILENT);
    this.suspendTimer = setTimeout(() => this.context.suspend().catch(() => {}), FADE_MS);
  }

  play(cue: Cue, cueMix: CueMix): void {
    if (!this.isRunning || this.volumes.effectsVolume === 0) return;
    this.sequencer.play(cue, cueMix, this.context.currentTime);
  }

  /** Notes given to a suspended context would pile up, and all sound at once later. */
  private get isRunning(): boolean {
    return this.context.state === 'running';
  }

  private setVolumes(volumes: Volumes): void {
    clearTimeout(this.musicTimer);
    clearTimeout(this.suspendTimer);
    this.volumes = volumes;
    this.mixer.setVolumes(volumes);
  }

  private scheduleMusic(): void {
    if (this.isRunning && this.hasAllVoices) this.sequencer.scheduleMusic(this.context.currentTime);
    this.musicTimer = setTimeout(() => this.scheduleMusic(), MUSIC_TIMER_MS);
  }

  private renderAhead(): void {
    setTimeout(() => {
      if (this.mixer.voices.renderAhead()) this.renderAhead();
      else this.hasAllVoices = true;
    }, RENDER_GAP_MS);
  }
}

/** A bar is scheduled this long ahead, so that a busy page does not make the music stumble. */
const LOOKAHEAD_SECONDS = 1.2;
const ENDINGS: readonly Cue['type'][] = ['win', 'sharedWin', 'noWinner'];
const ENDING_SECONDS = 2.8;

export interface CueMix {
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  readonly gain?: number;
}

/** Turns cues and music into notes for a mixer. Times are seconds of the mixer's context. */
export class Sequencer {
  private readonly dice = new Dice(luckOf(0));
  private nextBar = 0;
  private nextBarAt = 0;

  constructor(private readonly mixer: Pick<Mixer, 'playEffect' | 'playMusic' | 'duckMusic'>) {}

  play(cue: Cue, { pan, gain = 1 }: CueMix, now: number): void {
    const notes = notesOf(cue, this.dice).map((note) => ({ ...note, pan, gain: gain * note.gain }));
    this.mixer.playEffect(notes, now);
    if (ENDINGS.includes(cue.type)) this.mixer.duckMusic(now, ENDING_SECONDS);
  }

  /** To be called at least once a second. After a longer gap the music goes on where it stopped. */
  scheduleMusic(now: number): void {
    if (this.nextBarAt > now + LOOKAHEAD_SECONDS) return;
    const at = Math.max(this.nextBarAt, now);
    this.mixer.playMusic(notesOfBar(this.nextBar++), at);
    this.nextBarAt = at + BAR_SECONDS;
  }
}
