import type { AudioOutput, CueMix } from '../audio/audioOutput.ts';
import type { Cue } from '../audio/cue.ts';
import type { Volumes } from '../audio/mixer.ts';
import type { Selection } from '../input/buttons.ts';
import { onControlsChange } from '../input/controls.ts';
import type { SeatPointerEvent } from '../input/device.ts';
import { listenToDomPointers } from '../input/domPointers.ts';
import { listenToGamepads, type PadListener } from '../input/gamepads.ts';
import { FOCUS, type KeyboardListener, listenToKeyboard } from '../input/keyboard.ts';
import { type Clock, SYSTEM_CLOCK, wait } from '../platform/clock.ts';
import { FrameLoop, type Frames } from '../platform/frames.ts';
import type { PhoneLink } from '../platform/phoneLink.ts';
import { openPhoneLink } from '../platform/phoneLink.ts';
import type { PointerLock } from '../platform/pointerLock.ts';
import { PagePointerLock } from '../platform/pointerLock.ts';
import type { Bridge, SavedName } from '../platform/shell.ts';
import { onLocalStorageChange, openStorage, type Storage } from '../platform/storage.ts';
import type { Store } from '../platform/store.ts';
import {
  type SystemState,
  type WindowControls,
  watchSystem,
  windowControls,
} from '../platform/system.ts';

/** All that the app needs from the world outside it. A test hands in its own. */
export interface Services {
  readonly clock: Clock;
  readonly frames: Frames;
  readonly storage: Storage;
  /** In a browser, the game may be open in another tab too, and save there. */
  onStorageChange(name: SavedName, listener: () => void): void;
  readonly sound: SoundOutput;
  readonly phoneLink: PhoneLink;
  readonly sources: InputSources;
  readonly system: Store<SystemState>;
  readonly window: WindowControls;
  /** The language that the command line asked for. */
  readonly launchLanguage: string | null;
  newSeed(): number;
}

export interface SoundOutput {
  play(cue: Cue, mix?: CueMix): void;
  /** Null is silence. */
  setVolumes(volumes: Volumes | null): void;
}

/** Where the events of each kind of device come from. */
export interface InputSources {
  listenToPointers(listener: (event: SeatPointerEvent) => void): void;
  listenToKeyboard(listener: KeyboardListener): void;
  listenToGamepads(listener: PadListener): void;
  /** Undefined in a browser, which cannot tell one mouse from another. */
  readonly listenToMice: Bridge['listenToMice'] | undefined;
  readonly pointerLock: PointerLock;
  /** The control that the keyboard is on. */
  readonly focus: Selection;
  onControlsChange(listener: () => void): void;
}

/** Opening the audio device takes a moment, which the title screen should not wait for. */
const SOUND_DELAY_MS = 1000;
const PERMISSION_POLL_MS = 100;

/** The services of a real window. `shell` is undefined in a browser. */
export function windowServices(shell: Bridge | undefined): Services {
  return {
    clock: SYSTEM_CLOCK,
    frames: new FrameLoop(),
    storage: openStorage(shell),
    onStorageChange: shell ? () => {} : onLocalStorageChange,
    sound: openSoundOutput(shell !== undefined),
    phoneLink: openPhoneLink(shell),
    sources: inputSources(shell),
    system: watchSystem(),
    window: windowControls(shell),
    launchLanguage: new URLSearchParams(location.search).get('lang'),
    newSeed: () => crypto.getRandomValues(new Int32Array(1))[0],
  };
}

export function inputSources(shell: Bridge | undefined): InputSources {
  return {
    listenToPointers: listenToDomPointers,
    listenToKeyboard,
    listenToGamepads,
    listenToMice: shell?.listenToMice,
    pointerLock: new PagePointerLock(shell),
    focus: FOCUS,
    onControlsChange,
  };
}

function openSoundOutput(isDesktop: boolean): SoundOutput {
  let output: AudioOutput | undefined;
  let volumes: Volumes | null = null;
  const applyVolumes = (): void => (volumes ? output?.turnOn(volumes) : output?.turnOff());

  const start = async (): Promise<void> => {
    await wait(SYSTEM_CLOCK, SOUND_DELAY_MS);
    // A browser allows sound only after a click, a key or a pad's button. No one event tells of all.
    while (!isDesktop && navigator.userActivation?.hasBeenActive === false)
      await wait(SYSTEM_CLOCK, PERMISSION_POLL_MS);
    const audio = await import('../audio/audioOutput.ts');
    output = new audio.AudioOutput(new AudioContext());
    applyVolumes();
  };
  void start();

  return {
    play: (cue, mix = {}) => output?.play(cue, mix),
    setVolumes: (wanted) => {
      volumes = wanted;
      applyVolumes();
    },
  };
}
