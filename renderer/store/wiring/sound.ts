import type { Cue, MatchCue } from '../../audio/cue.ts';
import { Flurry } from '../../audio/flurry.ts';
import { Loudspeakers } from '../../audio/loudspeakers.ts';
import { panOf } from '../../audio/pan.ts';
import type { Mat } from '../../motion/mat.ts';
import { SYSTEM_CLOCK } from '../../referee/clock.ts';
import { Announcer } from '../announcer.ts';
import { useGame } from '../game.ts';
import { practiceListeners } from '../practice/practice.ts';
import { usePreferences } from '../preferences.ts';
import { type Spread, useSpread } from '../spread.ts';
import { useViewport } from '../viewport.ts';

/** Opening the audio device takes a moment, which the title screen should not wait for. */
const START_DELAY_MS = 1000;
const PERMISSION_POLL_MS = 100;
/** People should hear their own cloths above those of the bots. */
const BOT_GAIN = 0.5;
const VOLUME_SAMPLE: Cue = { type: 'serve', seat: 0 };

/** Joins the cloths, the match and the volume settings to the loudspeakers. */
export function connectSound(): void {
  const tryToStart = (): void => {
    if (!mayPlaySound()) {
      setTimeout(tryToStart, PERMISSION_POLL_MS);
      return;
    }
    const loudspeakers = new Loudspeakers(new AudioContext());
    followSettings(loudspeakers);
    followCloths(loudspeakers);
    followMatches(loudspeakers);
    practiceListeners.add((cue) => loudspeakers.play(cue, {}));
  };
  setTimeout(tryToStart, START_DELAY_MS);
}

/** A browser allows sound only after a click, a key or a pad's button, and no one event tells of all. */
function mayPlaySound(): boolean {
  return window.desktop !== undefined || navigator.userActivation?.hasBeenActive !== false;
}

function followSettings(loudspeakers: Loudspeakers): void {
  const apply = (): void => {
    const { preferences } = usePreferences.getState();
    if (preferences.isMuted || document.hidden) loudspeakers.turnOff();
    else loudspeakers.turnOn(preferences);
  };
  apply();
  document.addEventListener('visibilitychange', apply);
  usePreferences.subscribe((now, before) => {
    apply();
    if (now.preferences.effectsVolume !== before.preferences.effectsVolume) {
      loudspeakers.play(VOLUME_SAMPLE, {});
    }
  });
}

function followCloths(loudspeakers: Loudspeakers): void {
  const flurries = new WeakMap<Mat, Flurry>();
  const listenTo = ({ mats }: Spread): (() => void)[] =>
    mats.flatMap(({ frame, cloth }) => {
      if (!cloth) return [];
      const { mat } = cloth.hands;
      const flurry = flurries.get(mat) ?? new Flurry();
      flurries.set(mat, flurry);
      const pan = panOf(frame, useViewport.getState());
      const gain = cloth.guest.kind === 'bot' ? BOT_GAIN : 1;
      return mat.onHappening((happening) => {
        if (flurry.admits(happening, performance.now()))
          loudspeakers.play(happening, { pan, gain });
      });
    });

  let stops = listenTo(useSpread.getState());
  useSpread.subscribe((spread) => {
    for (const stop of stops) stop();
    stops = listenTo(spread);
  });
}

function followMatches(loudspeakers: Loudspeakers): void {
  const announce = (cue: MatchCue): void => {
    const { mats } = useSpread.getState();
    const pan = 'seat' in cue ? panOf(mats[cue.seat].frame, useViewport.getState()) : 0;
    loudspeakers.play(cue, { pan });
  };

  let announcer: Announcer | undefined;
  const follow = (): void => {
    const referee = useGame.getState().table?.session.referee;
    if (referee !== announcer?.referee) {
      announcer?.dismiss();
      announcer = referee && new Announcer(referee, SYSTEM_CLOCK, announce);
    }
    announcer?.follow();
  };
  follow();
  useGame.subscribe(follow);
}
