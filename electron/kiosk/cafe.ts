import { app, type BrowserWindow } from 'electron';
import type { Answers } from '../answers.ts';
import type { Calls } from '../bridge.ts';
import type { Flags } from '../flags.ts';
import { takeSetPin } from '../lifecycle/restarts.ts';
import { CafePictures } from '../pictures/cafePictures.ts';
import { kioskAnswers } from './answers.ts';
import { Kiosk } from './kiosk.ts';
import { runKiosk } from './runKiosk.ts';

/** All that a kiosk adds to the shell. An ordinary start never loads it. */
export interface Cafe {
  readonly kiosk: Kiosk;
  readonly pictures: CafePictures;
  readonly answers: Partial<Answers<Calls>>;
  readonly runIn: (window: BrowserWindow) => void;
}

export function openCafe(flags: Flags): Cafe {
  const folder = app.getPath('userData');
  const kiosk = new Kiosk(folder, { setsPin: takeSetPin(flags) });
  const pictures = new CafePictures(folder, kiosk);
  return {
    kiosk,
    pictures,
    answers: { ...pictures.answers, ...kioskAnswers(kiosk) },
    runIn: (window) => runKiosk(kiosk, window, flags),
  };
}
