import type { Cue } from './cue.ts';
import { Mixer, type Volumes } from './mixer.ts';
import { Performer, type Placing } from './performer.ts';

const MUSIC_TIMER_MS = 400;
/** Between two renderings, so that no frame waits for more than one. */
const RENDER_GAP_MS = 20;
/** Long enough for the volumes to glide down and the room to fall quiet. */
const FADE_MS = 250;

const SILENT: Volumes = { effectsVolume: 0, musicVolume: 0 };

/** The computer's sound output, for the life of the window. */
export class Loudspeakers {
  private readonly mixer: Mixer;
  private readonly performer: Performer;
  private volumes = SILENT;
  private hasAllVoices = false;
  private musicTimer?: ReturnType<typeof setTimeout>;
  private restTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly context: AudioContext) {
    this.mixer = new Mixer(context, SILENT);
    this.performer = new Performer(this.mixer);
    this.renderAhead();
  }

  turnOn(volumes: Volumes): void {
    this.setVolumes(volumes);
    // A device that will not start leaves the context stopped, and the game plays on in silence.
    this.context.resume().catch(() => {});
    if (volumes.musicVolume > 0) this.keepMusicGoing();
  }

  /** Fades out, and then lets the audio thread rest. */
  turnOff(): void {
    this.setVolumes(SILENT);
    this.restTimer = setTimeout(() => this.context.suspend().catch(() => {}), FADE_MS);
  }

  play(cue: Cue, placing: Placing): void {
    if (!this.isRunning || this.volumes.effectsVolume === 0) return;
    this.performer.play(cue, placing, this.context.currentTime);
  }

  /** Notes given to a context that stands still would pile up, and all sound at once later. */
  private get isRunning(): boolean {
    return this.context.state === 'running';
  }

  private setVolumes(volumes: Volumes): void {
    clearTimeout(this.musicTimer);
    clearTimeout(this.restTimer);
    this.volumes = volumes;
    this.mixer.setVolumes(volumes);
  }

  private keepMusicGoing(): void {
    if (this.isRunning && this.hasAllVoices)
      this.performer.keepMusicGoing(this.context.currentTime);
    this.musicTimer = setTimeout(() => this.keepMusicGoing(), MUSIC_TIMER_MS);
  }

  private renderAhead(): void {
    setTimeout(() => {
      if (this.mixer.voices.renderAhead()) this.renderAhead();
      else this.hasAllVoices = true;
    }, RENDER_GAP_MS);
  }
}
