import { shallow } from 'zustand/vanilla/shallow';
import { type Cue, CueThrottle, panOf } from '../audio/cue.ts';
import type { TimedCue } from '../audio/matchCues.ts';
import type { Timekeeper } from '../platform/clock.ts';
import { derive, type Stop, stopAll, watch } from '../platform/store.ts';
import { isPerson } from '../seats/participant.ts';
import type { ClothAnimation } from '../table/motion/clothAnimation.ts';
import type { MatView } from './activity.ts';
import type { App } from './createApp.ts';
import type { Services } from './services.ts';

/** People should hear their own cloths above those of the bots. */
const BOT_GAIN = 0.5;
/** Played when the effects' volume is changed, so that the player hears the new one. */
const VOLUME_SAMPLE: Cue = { type: 'serve', seat: 0 };
/** A beat that is later than this, after a stall, is left out. */
const LATEST_BEAT_MS = 200;

/** Joins the volume settings, and the cloths on the table, to the sound output. */
export function connectSound(app: App): void {
  followVolumes(app);
  followCloths(app);
}

/** Plays the count before a card turns and the last seconds of a clock, each beat once. */
export class TimedCuePlayer {
  private lastBeatAt = -Infinity;
  private cancel: Stop = () => {};

  constructor(private readonly services: Pick<Services, 'clock' | 'sound'>) {}

  /** `beats` are in the timekeeper's time, the earliest first. They replace any given before. */
  play(beats: readonly TimedCue[], timekeeper: Timekeeper): void {
    this.cancel();
    if (timekeeper.isPaused) return;
    const now = timekeeper.now();
    for (const { at, cue } of beats) {
      if (at > now) {
        this.cancel = this.services.clock.after(at - now, () => this.play(beats, timekeeper));
        return;
      }
      if (at <= Math.max(this.lastBeatAt, now - LATEST_BEAT_MS)) continue;
      this.lastBeatAt = at;
      this.services.sound.play(cue);
    }
  }

  dispose(): void {
    this.cancel();
  }
}

function followVolumes({ preferences, system, sound }: App): void {
  const volumes = derive((get) => {
    const { isMuted, effectsVolume, musicVolume } = get(preferences);
    return isMuted || get(system).isHidden ? null : { effectsVolume, musicVolume };
  }, shallow);
  watch(volumes, (now) => sound.setVolumes(now));
  volumes.subscribe((now, before) => {
    if (now && before && now.effectsVolume !== before.effectsVolume) sound.play(VOLUME_SAMPLE);
  });
}

function followCloths({ view, viewport, clock, sound }: App): void {
  const throttles = new WeakMap<ClothAnimation, CueThrottle>();
  const listenTo = ({ frame, cloth }: MatView): Stop[] => {
    if (!cloth) return [];
    const throttle = throttles.get(cloth.animation) ?? new CueThrottle();
    throttles.set(cloth.animation, throttle);
    const mix = {
      pan: panOf(frame, viewport.getState()),
      gain: isPerson(cloth.participant) ? 1 : BOT_GAIN,
    };
    const stop = cloth.animation.onEvent((event) => {
      if (throttle.admits(event, clock.now())) sound.play(event, mix);
    });
    return [stop];
  };

  let stops: Stop[] = [];
  view.subscribe(({ mats }) => {
    stopAll(stops);
    stops = mats.flatMap(listenTo);
  });
}
