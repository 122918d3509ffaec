import { createStore, type StoreApi } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import type { Preferences } from '../../engine/formats/preferences.ts';
import { Pictures } from '../art/pictures.ts';
import { derive, type Store } from '../platform/store.ts';
import type { SystemState } from '../platform/system.ts';
import type { Viewport } from '../table/layout/table.ts';
import type { GraphicsState, ScreenThings } from '../table/scene/sceneView.ts';
import type { CafeNotice } from '../widgets/table/CafeSign.tsx';
import { BARE_TABLE, type TableView } from './activity.ts';
import { DeviceRouter } from './devices/deviceRouter.ts';
import { Devices } from './devices/devices.ts';
import { LanguageChoice } from './language.ts';
import { Phones } from './phones/phones.ts';
import { SavedData } from './saved/savedData.ts';
import type { Services } from './services.ts';
import { connectSound } from './sound.ts';
import { ActivityStack } from './stack.ts';

const LARGE_TEXT_SCALE = 1.25;

/** How the game is to look and move, from the player's preferences and the system's together. */
export interface Appearance {
  readonly isMotionReduced: boolean;
  readonly hasHighContrast: boolean;
  readonly hasLargeText: boolean;
}

/** All that activities share. */
export interface App extends Services {
  readonly stack: ActivityStack;
  /** The top activity's. */
  readonly view: Store<TableView>;
  readonly viewport: Store<Required<Viewport>>;
  readonly appearance: Store<Appearance>;
  readonly graphics: StoreApi<GraphicsState>;
  readonly things: StoreApi<ScreenThings>;
  readonly pictures: Pictures;
  readonly cafe: StoreApi<CafeNotice | null>;
  readonly saved: SavedData;
  /** The saved ones, unless an activity on the stack has its own. */
  readonly preferences: Store<Preferences>;
  changePreferences(changes: Partial<Preferences>): void;
  readonly language: LanguageChoice;
  readonly devices: Devices;
  readonly input: DeviceRouter;
  readonly phones: Phones;
}

/** Makes an app with nothing going on. Open an activity on its stack to begin. */
export function createApp(services: Services): App {
  const { system } = services;
  const stack = new ActivityStack();
  const view = derive((get) => get(get(stack.activities).at(-1)?.view ?? BARE_TABLE));
  const saved = new SavedData(services);

  const preferenceStore = derive(
    (get) =>
      get(stack.activities).findLast((one) => one.preferences)?.preferences ?? saved.preferences,
  );
  const preferences = derive((get) => get(get(preferenceStore)));
  const changePreferences = (changes: Partial<Preferences>): void =>
    preferenceStore.getState().setState(changes);

  const appearance = derive((get) => appearanceOf(get(preferences), get(system)), shallow);
  const viewport = derive((get) => {
    const { width, height } = get(system);
    const textScale = get(appearance).hasLargeText ? LARGE_TEXT_SCALE : 1;
    return { width, height, textScale, isOverhead: get(preferences).isOverhead };
  }, shallow);

  const devices = new Devices();
  const pictures = new Pictures();
  const app: App = {
    ...services,
    stack,
    view,
    viewport,
    appearance,
    graphics: createStore<GraphicsState>(() => ({ measuredQuality: 'low', isLost: false })),
    things: createStore<ScreenThings>(() => ({})),
    pictures,
    cafe: createStore<CafeNotice | null>(() => null),
    saved,
    preferences,
    changePreferences,
    language: new LanguageChoice({ ...services, preferences, changePreferences }),
    devices,
    input: new DeviceRouter({ ...services, stack, view, viewport, devices, saved }),
    phones: new Phones({ ...services, stack, devices, pictures }),
  };
  connectSound(app);
  reduceClothMotion(app);
  pauseWhenUnseen(app);
  return app;
}

function appearanceOf(preferences: Preferences, system: SystemState): Appearance {
  const { motion, hasHighContrast, hasLargeText } = preferences;
  return {
    isMotionReduced: motion === 'system' ? system.wantsLessMotion : motion === 'reduced',
    hasHighContrast: hasHighContrast || system.wantsMoreContrast,
    hasLargeText,
  };
}

function reduceClothMotion({ view, appearance }: App): void {
  const apply = (): void => {
    const { isMotionReduced } = appearance.getState();
    for (const { cloth } of view.getState().mats)
      if (cloth) cloth.animation.animator.isMotionReduced = isMotionReduced;
  };
  view.subscribe(apply);
  appearance.subscribe(apply);
}

/** Nobody can fold in a hidden window, or without a picture. */
function pauseWhenUnseen({ system, graphics, stack }: App): void {
  const isUnseen = derive((get) => get(system).isHidden || get(graphics).isLost);
  isUnseen.subscribe((isIt) => isIt && stack.pause(null));
}
